from networks import ccp

from .models import batch, weights_of


def prepare(settings):
    weights, (z, _) = weights_of(settings["network"]), batch(settings["network"], settings["examples"])
    return lambda: ccp(weights, z)
