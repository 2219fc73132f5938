"""The weights, batches and models that PyTorch and JAX share."""
import functools

import numpy as np

INPUTS = {"mnist": 784, "cifar-10": 3072}


def xavier(rng, *shape):
    return (rng.standard_normal(shape) * (2 / sum(shape)) ** 0.5).astype("f")


def initial_weights(network, seed=0):
    """For each degree the chain of matrices whose product is Uₙ; then the head and its bias."""
    rng, inputs, width, rank = np.random.default_rng(seed), INPUTS[network["dataset"]], network["width"], network.get("rank")
    shapes = [(inputs, rank), (rank, width)] if rank else [(inputs, width)]
    factors = [[xavier(rng, *shape) for shape in shapes] for _ in range(network["degree"])]
    return factors, xavier(rng, width, 10), np.zeros(10, "f")


def ncp_weights(network, seed=0):
    """What an NCP has besides: the matrices Sₙ, and the pairs Kₙ and kₙ."""
    rng, width, degree = np.random.default_rng([seed, 1]), network["width"], network["degree"]
    mixers = [xavier(rng, width, width) for _ in range(degree - 1)]
    return mixers, [[np.ones(shape, "f") for shape in ((width, 1), (1,))] for _ in range(degree)]


def batch(network, size):
    rng = np.random.default_rng(1)
    return (rng.random((size, INPUTS[network["dataset"]])) * 0.5).astype("f"), rng.integers(10, size=size)


def standardized(z, settings):
    scale = settings.get("standardization")
    return (z - scale["mean"][0]) / scale["deviation"][0] if scale else z


def project(chain, z):
    return functools.reduce(lambda x, matrix: x @ matrix, chain, z)


def ccp(weights, z, project=project):
    factors, head, bias = weights
    x = project(factors[0], z)
    for chain in factors[1:]:
        x = project(chain, z) * x + x
    return x @ head + bias


def ncp(weights, mixers, offsets, z, affine=lambda bias, x, matrix: x @ matrix + bias):
    """xₙ = Uₙz * (Sₙxₙ₋₁ + Kₙkₙ), where the first degree has no S."""
    factors, head, bias = weights
    first, *later = [matrix @ vector for matrix, vector in offsets]
    x = project(factors[0], z) * first
    for chain, mixer, offset in zip(factors[1:], mixers, later):
        x = project(chain, z) * affine(offset, x, mixer)
    return affine(bias, x, head)
