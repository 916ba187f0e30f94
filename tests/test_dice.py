from collections import Counter
from itertools import permutations

from reverie.dice import Dice


def test_a_shuffle_gives_every_order_about_as_often():
    orders = Counter()
    for _ in range(6000):
        Dice().shuffle(cards := list("abc"))
        orders[tuple(cards)] += 1
    assert orders.keys() == set(permutations("abc"))
    assert all(750 < count < 1250 for count in orders.values())  # Over eight standard deviations.
