import numpy as np

from cupola import to_device, zeros
from tests.cpu.corpus.harness import expect_approximate, expect_exact


def run_histogram(kernels, rng):
    x, counts = rng.binomial(255, 0.6, 50_001).astype(np.uint8), zeros(256, np.uint32)
    kernels.histogram[6, 96](to_device(x), counts, len(x))
    yield expect_exact(counts, np.bincount(x, minlength=256))


def run_weighted_histogram(kernels, rng):
    x, weights = rng.standard_normal(4096, np.float32), rng.random(4096, np.float32)
    singles, doubles = zeros(16, np.float32), zeros(16, np.float64)
    kernels.weighted_histogram[32, 128](to_device(x), to_device(weights), singles, doubles)
    expected = np.bincount(np.digitize(x, np.arange(-7, 8) / 4), weights, 16)
    yield expect_approximate(singles, expected, rtol=1e-5)
    yield expect_exact(doubles, expected)  # Doubles hold every partial sum of these weights exactly.


def run_integer_atomics(kernels, rng):
    wide = rng.integers(-(2**63), 2**63, 2048)
    narrow = wide.astype(np.int32)
    ints, uints, longs = to_device(np.int32([0] * 6 + [-1])), zeros(3, np.uint32), zeros(4, np.int64)
    kernels.integer_atomics[16, 128](to_device(wide), ints, uints, longs)
    total, xor = narrow.sum(dtype=np.int32), np.bitwise_xor.reduce
    yield expect_exact(
        ints, [total, -total, narrow.min(), narrow.max(), xor(narrow), 0x55555555, ~0x55555555]
    )
    yield expect_exact(uints, [narrow.view(np.uint32).max(), 2048 % 17, -2048 % 17])
    yield expect_exact(longs, [wide.min(), wide[wide < 0].max(), wide.sum(), xor(wide)])


def run_float_maximum(kernels, rng):
    x, maximum = -rng.random(2048, np.float32), to_device(np.float32([-np.inf]))
    kernels.float_maximum[16, 128](to_device(x), maximum)
    yield expect_exact(maximum, [x.max()])


def run_short_counters(kernels, rng):
    bins, counts = rng.integers(0, 8, 1024, np.int32), zeros(8, np.uint16)
    kernels.short_counters[8, 128](to_device(bins), counts)
    yield expect_exact(counts, np.bincount(bins))


def run_count_keys(kernels, rng):
    keys = rng.choice(rng.integers(1, 2**64, 300, np.uint64), 2048)
    table, counts = zeros(401, np.uint64), zeros(401, np.int32)
    kernels.count_keys[16, 128](to_device(keys), table, counts, 401)
    distinct, expected = np.unique(keys, return_counts=True)
    occupied_slots = table.numpy().argsort()[401 - len(distinct) :]
    yield expect_exact(table.numpy()[occupied_slots], distinct)
    yield expect_exact(counts.numpy()[occupied_slots], expected)


def run_push_list_nodes(kernels, rng):
    head, links = to_device(np.int32([-1])), zeros(1024, np.int32)
    kernels.push_list_nodes[8, 128](head, links)
    visited_nodes, links = [head.numpy()[0]], links.numpy()
    for _ in links:
        visited_nodes.append(links[visited_nodes[-1]])
    yield expect_exact(np.sort(visited_nodes), np.arange(-1, 1024))


def run_connected_components(kernels, rng):
    edges = rng.integers(0, 400, (256, 2), np.int32)
    parents, labels = to_device(np.arange(400, dtype=np.int32)), zeros(400, np.int32)
    kernels.merge_components[4, 64](to_device(edges), parents)
    kernels.label_components[1, 400](parents, labels)
    expected = np.arange(400)
    for edge in edges:
        expected[expected == expected[edge].max()] = expected[edge].min()
    yield expect_exact(labels, expected)
