"""The faults of each deployment. Each returns only once it has seen for itself that the harm was done."""

from collections.abc import Callable
from typing import NamedTuple

from tests.soak.deployment import Cluster, LoneRedis, Sentinel, Sqlite
from tests.soak.deployment.base import together
from tests.soak.faults import clients, failovers, nodes, redis, replicas, sqlite, upgrade


class Fault(NamedTuple):
    inflict: Callable
    times: int
    """In the full soak."""
    is_brief: bool = False
    """Whether the short run has it."""
    from_release: bool = False
    """If so it comes first, on nodes of the last release."""

    @property
    def name(self):
        return self.inflict.__name__.replace("_", " ")

    @property
    def is_timed(self):
        """Not if clients are backing off from a lost node, or the moment of the store's return is unknown."""
        return self.name not in (
            "upgrade the nodes in turn",
            "kill and restart the node",
            "kill the node and restore a backup",
            "two or three at once",
            "restart the primary at once",
            "cut the replicas off for a while",
        )


def _overlapping(*of_the_store):
    async def two_or_three_at_once(run):
        """One of the store, one of a node, and half the time one of the clients."""
        of_a_node = [nodes.stop_and_continue_a_node, *[nodes.kill_a_node] * (len(run.deployment.nodes) > 1)]
        of_clients = [clients.drop_sockets_and_resend, clients.stall_a_reader]
        chosen = [run.dice.choice(each) for each in (of_the_store, of_a_node, of_clients)]
        await together(inflict(run) for inflict in chosen[: run.dice.randint(2, 3)])

    return two_or_three_at_once


_UPGRADE = Fault(upgrade.upgrade_the_nodes_in_turn, 1, from_release=True)

FAULTS = {
    Sqlite: (
        _UPGRADE,
        Fault(sqlite.kill_and_restart_the_node, 20, is_brief=True),
        Fault(sqlite.kill_the_node_and_restore_a_backup, 8, is_brief=True),
        Fault(sqlite.fill_the_disk, 20, is_brief=True),
        Fault(sqlite.put_the_node_to_sleep, 8, is_brief=True),
        Fault(nodes.stop_and_continue_a_node, 20),
        Fault(clients.stall_a_reader, 40),
        Fault(clients.drop_sockets_and_resend, 90, is_brief=True),
        Fault(_overlapping(sqlite.fill_the_disk), 6),
    ),
    LoneRedis: (
        _UPGRADE,
        Fault(nodes.kill_a_node, 15, is_brief=True),
        Fault(nodes.stop_and_continue_a_node, 15, is_brief=True),
        Fault(redis.restart_redis, 15, is_brief=True),
        Fault(redis.stop_and_continue_redis, 10),
        Fault(redis.drop_the_subscription, 90, is_brief=True),
        Fault(redis.lose_the_reply_to_an_append, 90, is_brief=True),
        Fault(redis.restore_a_shorter_log, 12, is_brief=True),
        Fault(redis.fill_the_memory_of_redis, 12, is_brief=True),
        Fault(redis.fill_the_disk_of_redis, 12, is_brief=True),
        Fault(clients.stall_a_reader, 30, is_brief=True),
        Fault(clients.stall_a_reader_until_it_is_dropped, 1),
        Fault(clients.drop_sockets_and_resend, 60),
        Fault(
            _overlapping(
                redis.restart_redis, redis.lose_the_reply_to_an_append, redis.fill_the_disk_of_redis
            ),
            12,
        ),
    ),
    Sentinel: (
        _UPGRADE,
        Fault(nodes.kill_a_node, 5),
        Fault(nodes.stop_and_continue_a_node, 5),
        Fault(redis.fill_the_memory_of_redis, 4),
        Fault(replicas.drop_every_subscription, 40),
        Fault(replicas.lose_the_wait_for_the_replicas, 60, is_brief=True),
        Fault(replicas.kill_a_replica, 10),
        Fault(replicas.kill_a_sentinel, 10),
        Fault(replicas.stop_and_continue_a_replica, 10),
        Fault(replicas.stop_every_replica, 3),
        Fault(replicas.cut_the_replicas_off_for_a_while, 4),
        Fault(failovers.kill_the_primary, 5),
        Fault(failovers.restart_the_primary_at_once, 4),
        Fault(failovers.fill_the_disk_of_the_primary, 3),
        Fault(failovers.kill_the_primary_with_a_node_and_a_sentinel, 4),
        Fault(failovers.stop_the_primary_until_it_is_replaced, 4),
        Fault(failovers.fail_over_as_planned, 5),
        Fault(failovers.fail_over_through_a_restarted_sentinel, 8),
        Fault(failovers.cut_the_replicas_off_and_kill_the_primary, 8, is_brief=True),
        Fault(failovers.kill_the_primary_while_a_replica_lags, 6),
        Fault(failovers.partition_the_primary, 5),
        Fault(failovers.partition_the_primary_with_a_replica, 4, is_brief=True),
        Fault(clients.drop_sockets_and_resend, 40),
        Fault(
            _overlapping(failovers.kill_the_primary, failovers.fail_over_as_planned, replicas.kill_a_replica),
            8,
        ),
    ),
    Cluster: (
        _UPGRADE,
        Fault(nodes.kill_a_node, 4),
        Fault(nodes.stop_and_continue_a_node, 4),
        Fault(redis.fill_the_memory_of_redis, 3),
        Fault(replicas.drop_every_subscription, 40),
        Fault(replicas.lose_the_wait_for_the_replicas, 50),
        Fault(replicas.kill_a_replica, 8),
        Fault(replicas.stop_and_continue_a_replica, 8),
        Fault(failovers.kill_the_primary, 6),
        Fault(failovers.restart_the_primary_at_once, 2),
        Fault(failovers.stop_the_primary_until_it_is_replaced, 2),
        Fault(failovers.fail_over_as_planned, 12, is_brief=True),
        Fault(failovers.cut_the_replicas_off_and_kill_the_primary, 4),
        Fault(failovers.kill_the_primary_while_a_replica_lags, 4),
        Fault(failovers.partition_the_primary, 2),
        Fault(failovers.partition_the_primary_with_a_replica, 2, is_brief=True),
        Fault(clients.drop_sockets_and_resend, 40),
        Fault(
            _overlapping(failovers.kill_the_primary, failovers.fail_over_as_planned, replicas.kill_a_replica),
            5,
        ),
    ),
}
