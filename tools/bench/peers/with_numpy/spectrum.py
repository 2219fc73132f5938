import numpy as np


def prepare(settings):
    matrix = np.random.default_rng(0).standard_normal((settings["size"],) * 2).astype("f")
    return lambda: np.linalg.svd(matrix, compute_uv=False)
