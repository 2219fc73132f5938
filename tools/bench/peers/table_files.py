import os, pathlib
import pandas


def read_table(file):
    """The training and test rows of a table, each as float32 inputs and targets. Training rows set the preparation."""
    table = pandas.read_csv(pathlib.Path(os.environ["POLYNET_BENCH_FILES"], file)).sample(frac=1, random_state=0)
    targets = table.pop("target").to_numpy()
    count = round(0.8 * len(table))
    numbers = table.select_dtypes("number")
    seen = numbers.iloc[:count]
    low = seen.min()
    parts = [
        (numbers.fillna(seen.median()) - low) / (seen.max() - low),
        numbers.loc[:, seen.isna().any()].isna(),
        pandas.get_dummies(table.drop(columns=numbers.columns), drop_first=True),
    ]
    inputs = pandas.concat(parts, axis=1).to_numpy("float32")
    return (inputs[:count], targets[:count]), (inputs[count:], targets[count:])
