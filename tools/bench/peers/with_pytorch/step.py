from networks import standardized

from .models import batch, stepper, trainable


def prepare(settings):
    network, recipe = settings["network"], settings["recipe"]
    step, (z, y) = stepper(*trainable(network), recipe), batch(network, recipe["batchSize"])
    return lambda: step(standardized(z, settings), y)
