"""The types that this game names in the protocol's schema."""

from typing import Any

from reverie_protocol.sweet_dreams import actions, cards, news, options, views

TYPES: dict[str, Any] = {
    "Options": options.Options,
    "GameAction": actions.GameAction,
    "GameNews": news.GameNews,
    "View": views.View,
    "SeatView": views.SeatView,
    "Catalogue": cards.Catalogue,
}
