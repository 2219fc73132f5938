from table_files import read_table


def prepare(settings):
    return lambda: read_table(settings["file"])
