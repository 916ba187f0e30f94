"""Each module measures one thing, and has `async def measure(plan) -> Section`."""
