"""The store that nodes share: Redis 7 or later, alone, behind Sentinel or as a Cluster."""

from reverie.store.redis.store import open_redis

__all__ = ["open_redis"]
