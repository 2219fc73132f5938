"""The weights, batches and CCP that PyTorch and JAX share."""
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


def batch(network, size):
    rng = np.random.default_rng(1)
    return (rng.random((size, INPUTS[network["dataset"]])) * 0.5).astype("f"), rng.integers(10, size=size)


def project(chain, z):
    return functools.reduce(lambda x, matrix: x @ matrix, chain, z)


def ccp(weights, z, project=project):
    factors, head, bias = weights
    x = project(factors[0], z)
    for chain in factors[1:]:
        x = project(chain, z) * x + x
    return x @ head + bias
