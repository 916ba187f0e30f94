"""A store, its node and their routes. A restore replaces all three, while the socket and the tunnel stay."""

import asyncio
from contextlib import AsyncExitStack
from importlib.metadata import version
from pathlib import Path
from random import SystemRandom

from starlette.types import Receive, Scope, Send

from reverie.access.hosting import Hosting
from reverie.access.links import Links
from reverie.app import open_store, running_node
from reverie.audience.chat.twitch import Twitch
from reverie.audience.chat.youtube import YouTube
from reverie.http.node import TunnelSwitch
from reverie.http.routes import application
from reverie.http.server import http_server
from reverie.settings import Settings
from reverie.share.visitors import with_visitors_addresses
from reverie.store.interface import StoreUnavailable
from reverie.store.sqlite.backup_file import replace_database

FINISH_WITHIN_S = 3.0


class Service:
    def __init__(self, settings: Settings, links: Links, switch: TunnelSwitch | None) -> None:
        self._settings, self._links, self._switch = settings, links, switch
        self._opened, self._is_open = AsyncExitStack(), asyncio.Event()
        self.folder = settings.data.absolute()
        self.transferring = asyncio.Lock()
        self._restored_ms = 0
        self.failure: StoreUnavailable | None = None
        """Why it stopped by itself."""
        app = with_visitors_addresses(self, links)
        self.server = http_server(
            app, settings.limits, settings.trusted_proxies, lambda: self.node.begin_stopping()
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._is_open.wait()
        await self._routes(scope, receive, send)

    async def open(self) -> None:
        settings = self._settings
        store = await open_store(settings)
        self._opened.push_async_callback(store.close)
        relayed = bool(settings.trusted_proxies or settings.public_url)
        hosting = Hosting(
            await store.host_key(), settings.host_password, relayed, lambda: self._links.tunnelled
        )
        self.node = node = await self._opened.enter_async_context(
            running_node(store, self._links, SystemRandom(), settings.keep_ms, settings.limits, hosting)
        )
        node.version, node.upkeep = version("reverie"), None if settings.redis else self
        node.switch, node.restored_ms = self._switch, self._restored_ms
        if settings.twitch_url:
            node.fanouts.chats["twitch"] = Twitch(
                settings.twitch_url, settings.twitch_login, settings.twitch_token
            )
        if settings.youtube_url:
            node.fanouts.chats["youtube"] = YouTube(settings.youtube_url)
        self._routes = application(node)
        self._is_open.set()

    async def close(self) -> None:
        await self._opened.aclose()

    def stop(self) -> None:
        self.server.should_exit = True

    async def restore(self, draft: Path) -> Path:
        """To everyone who is connected it is a restart: they come back, and wait for the new node."""
        self._is_open.clear()
        await self._see_everyone_out()
        await self.close()
        try:
            kept = await asyncio.to_thread(replace_database, self.folder, draft)
            self._restored_ms = self.node.store.now_ms()
            return kept
        finally:
            try:
                await self.open()
            except StoreUnavailable as error:
                self.failure = error
                self.stop()
                raise

    async def _see_everyone_out(self) -> None:
        """Other than the request that asked for the restore."""
        state = self.server.server_state
        self.node.begin_stopping()
        for connection in list(state.connections):
            connection.shutdown()
        if others := {task for task in state.tasks if task is not asyncio.current_task()}:
            _, late = await asyncio.wait(others, timeout=FINISH_WITHIN_S)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)
