from data_files import LOADERS


def prepare(settings):
    return LOADERS[settings["dataset"]]
