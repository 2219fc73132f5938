from sklearn.ensemble import HistGradientBoostingRegressor
from table_files import read_table


def prepare(settings):
    def work():
        train, test = read_table(settings["file"])
        return HistGradientBoostingRegressor(random_state=0).fit(*train).score(*test)

    return work
