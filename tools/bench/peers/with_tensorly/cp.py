import numpy as np
from tensorly.decomposition import parafac


def prepare(settings):
    tensor = np.random.default_rng(0).random(settings["shape"])
    options = {"n_iter_max": settings["maxSweeps"], "tol": settings["tolerance"], "init": settings["init"]}
    return lambda: parafac(tensor, settings["rank"], random_state=0, **options)
