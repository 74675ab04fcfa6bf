import random

from clew.longest.sweep.layers import CHOICE_BITS, LEAST_COLLECTED, History, Layer


def test_the_way_back_is_the_same_after_garbage_is_collected():
    rng, width, history = random.Random(0), 20_000, History()
    layers = []
    for _ in range(7):
        layers.append(layer := Layer(width))
        layer.count = width
        for index in range(width):
            layer.reach(index, 0, rng.randrange(width), rng.randrange(3))
    added = [rng.choice(layers) for _ in range(LEAST_COLLECTED // width + 10)]
    for layer in added:
        history.add(layer)
    assert history.size < LEAST_COLLECTED / 4
    for last in 0, 1, width - 1:
        index, expected = last, []
        for layer in reversed(added):
            index, choice = divmod(layer.origins[index], 1 << CHOICE_BITS)
            expected.append(choice)
        assert list(history.choices(last)) == expected[::-1]
