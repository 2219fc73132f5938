"""Reads MNIST and CIFAR-10 from the folder POLYNET_DATA, as (images, labels) for training and for testing."""
import concurrent.futures, os, pathlib, tarfile, zlib

import numpy as np


def find(dataset, pattern):
    root = pathlib.Path(os.environ["POLYNET_DATA"])
    folder = root / dataset if (root / dataset).is_dir() else root
    return next((path for path in folder.rglob(pattern) if path.is_file()), None)


def read(dataset, name):
    path = find(dataset, f"{name}*")
    if path is None:
        raise FileNotFoundError(f"POLYNET_DATA has no {name}")
    if path.suffix != ".gz":
        return np.fromfile(path, np.uint8)
    packed = path.read_bytes()
    # A gzip file ends with its unpacked size, which spares zlib the growing of its buffer.
    return np.frombuffer(zlib.decompress(packed, 31, int.from_bytes(packed[-4:], "little")), np.uint8)


def read_all(dataset, names):
    with concurrent.futures.ThreadPoolExecutor() as pool:
        return list(pool.map(lambda name: read(dataset, name), names))


def mnist():
    names = [f"{split}-{part}-ubyte" for split in ("train", "t10k") for part in ("images-idx3", "labels-idx1")]
    files = read_all("mnist", names)
    return [(images[16:].reshape(-1, 784), labels[8:].astype(np.int64)) for images, labels in (files[:2], files[2:])]


def cifar_files(names):
    archive = None if find("cifar-10", names[0]) else find("cifar-10", "cifar-10-binary.tar.gz")
    if archive is None:
        return read_all("cifar-10", names)
    with tarfile.open(archive) as tar:
        found = {os.path.basename(entry.name): tar.extractfile(entry).read() for entry in tar if entry.isfile()}
    return [np.frombuffer(found[name], np.uint8) for name in names]


def cifar_10():
    """The images stay in planes, as PyTorch takes them."""
    names = [f"data_batch_{n}.bin" for n in range(1, 6)] + ["test_batch.bin"]
    records = [file.reshape(-1, 3073) for file in cifar_files(names)]
    join = lambda parts, columns: np.concatenate([part[:, columns] for part in parts])
    return [
        (join(parts, slice(1, None)).reshape(-1, 3, 32, 32), join(parts, 0).astype(np.int64))
        for parts in (records[:5], records[5:])
    ]


LOADERS = {"mnist": mnist, "cifar-10": cifar_10}
