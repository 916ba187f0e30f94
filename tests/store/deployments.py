"""Several real Redis servers, arranged as a Cluster or behind Sentinel."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot

from tests.harness.ports import free_port
from tests.harness.redis_server import HOST, RedisServer
from tests.store.stories import PATIENCE_S

QUICK_SYNC = "repl-diskless-sync-delay 0"

Deployment = tuple[str | None, list[RedisServer]]
"""A URL and its servers; None for SQLite."""


def _wait_for(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        assert time.monotonic() < deadline, "the servers did not come to agree"
        time.sleep(0.02)


def _has_synced(replica: RedisServer) -> bool:
    return b"master_link_status:up" in replica.call("INFO", "replication")


def node_id(server: RedisServer) -> bytes:
    return bytes(server.call("CLUSTER", "MYID"))


def slot_of(log: str) -> int:
    return key_slot(log.encode())


@dataclass
class Cluster:
    primaries: list[RedisServer]
    replica: RedisServer
    """Of the first primary."""

    @property
    def url(self) -> str:
        return f"redis+cluster://{self.primaries[0].address}"

    def holder(self, log: str) -> RedisServer:
        ranges = self.primaries[-1].call("CLUSTER", "SLOTS")
        port = next(primary[1] for first, last, primary, *_ in ranges if first <= slot_of(log) <= last)
        return next(server for server in self.primaries if server.port == port)


@contextmanager
def cluster() -> Iterator[Cluster]:
    bus_ports = [free_port() for _ in range(4)]
    config = [
        "cluster-enabled yes",
        "cluster-node-timeout 2000",
        "cluster-require-full-coverage no",
        QUICK_SYNC,
    ]
    with ExitStack() as running:
        servers = [
            running.enter_context(RedisServer(config=[*config, f"cluster-port {port}"])) for port in bus_ports
        ]
        *primaries, replica = servers
        bounds = [REDIS_CLUSTER_HASH_SLOTS * index // 3 for index in range(4)]
        for index, primary in enumerate(primaries):
            primary.call("CLUSTER", "ADDSLOTSRANGE", bounds[index], bounds[index + 1] - 1)
        for index, server in enumerate(servers):
            server.call("CLUSTER", "SET-CONFIG-EPOCH", index + 1)
        for index, server in enumerate(servers):
            for other, bus_port in zip(servers[:index], bus_ports, strict=False):
                server.call("CLUSTER", "MEET", HOST, other.port, bus_port)
        _wait_for(lambda: node_id(primaries[0]) in replica.call("CLUSTER", "NODES"))
        replica.call("CLUSTER", "REPLICATE", node_id(primaries[0]))
        _wait_for(lambda: _has_synced(replica))
        _wait_for(lambda: all(_sees_everything(server) for server in servers))
        yield Cluster(primaries, replica)


def _sees_everything(server: RedisServer) -> bool:
    info = server.call("CLUSTER", "INFO")
    whole = b"cluster_state:ok" in info and b"cluster_slots_ok:16384" in info
    return whole and b"slave" in server.call("CLUSTER", "NODES")


@contextmanager
def sentinel_of(primary: RedisServer, *config: str, password: str | None = None) -> Iterator[RedisServer]:
    """A Sentinel that knows `primary` as the service `dreams`."""
    lines = [f"sentinel monitor dreams {HOST} {primary.port} 1", *config]
    with RedisServer(sentinel=True, password=password, config=lines) as sentinel:
        yield sentinel


@contextmanager
def replica_of(primary: RedisServer) -> Iterator[RedisServer]:
    primary.call("CONFIG", "SET", *QUICK_SYNC.split())
    with RedisServer(config=[f"replicaof {HOST} {primary.port}"]) as replica:
        _wait_for(lambda: _has_synced(replica))
        yield replica
