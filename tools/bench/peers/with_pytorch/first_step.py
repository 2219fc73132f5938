from data_files import LOADERS

from .models import examples_of, stepper, trainable


def prepare(settings):
    network, recipe = settings["network"], settings["recipe"]
    train, _ = LOADERS[network["dataset"]]()
    stepper(*trainable(network), recipe)(*examples_of(train, slice(recipe["batchSize"])))
