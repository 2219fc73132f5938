import numpy as np


def prepare(settings):
    a = np.random.default_rng(0).random((settings["size"],) * 2, dtype=settings["precision"])
    out = np.empty_like(a)
    return lambda: np.matmul(a, a, out=out)
