"""A server's life: from binding its port to closing its store."""

import gc
from collections.abc import Callable
from random import SystemRandom

from reverie.app import open_store, running_node
from reverie.settings import Settings
from reverie.web.links import Links, own_url
from reverie.web.routes import application
from reverie.web.server import http_server, listen


async def serve(settings: Settings, announce: Callable[[str], None]) -> None:
    """Serve until interrupted. `announce` gets the server's address once it can be used."""
    with listen(settings.host, settings.port) as listener:
        links = Links(settings.public_url, own_url(settings.host, listener.getsockname()[1]))
        store = await open_store(settings)
        try:
            async with running_node(
                store, links, SystemRandom(), settings.keep_ms, settings.limits, settings.host_password
            ) as node:
                server = http_server(
                    application(node), settings.limits, settings.trusted_proxies, node.begin_stopping
                )
                # Long-lived sockets make the collector's default passes slow and fruitless. But uvicorn
                # leaves a cycle for each closed connection, so the older generations must not be starved.
                gc.freeze()
                gc.set_threshold(10_000, 2, 2)
                announce(links.home)
                await server.serve([listener])
        finally:
            await store.close()
