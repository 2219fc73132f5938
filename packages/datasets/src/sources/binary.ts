// Data sets that are a few binary files.
import { ensure } from '@polynet/core/errors';
import type { Dataset, Examples } from '../dataset.ts';
import { type NamedBytes, readIdxExamples } from '../formats/idx.ts';
import { readCifarExamples, readStlExamples } from '../formats/planes.ts';
import type { MemoryDatasetName } from '../names.ts';

/** Where a data set comes from and how to read it. */
export interface Source {
  /** The names of folders that may hold it. */
  readonly folders: readonly string[];
  /** The files that `read` takes, in order. */
  readonly files: readonly string[];
  /** A `.tar.gz` that holds `files`. */
  readonly archive?: string;
  /** Files of another edition that people often have, and what to tell them. */
  readonly wrongEdition?: { readonly files: readonly string[]; readonly advice: string };
  /** The SHA-256 of each file to download. */
  readonly downloads: Readonly<Record<string, string>>;
  /** The addresses of folders with those files. */
  readonly mirrors: readonly string[];
  read(files: NamedBytes[]): Omit<Dataset<Examples>, 'name'>;
}

const IDX_FILES = [
  'train-images-idx3-ubyte',
  'train-labels-idx1-ubyte',
  't10k-images-idx3-ubyte',
  't10k-labels-idx1-ubyte',
];

/** MNIST and Fashion-MNIST have the same file names, so only their first labels tell them apart. */
const FIRST_LABELS = { MNIST: '5041921314353617', 'Fashion-MNIST': '9003027255095579' };

function idxSource(
  classes: string[],
  rival: keyof typeof FIRST_LABELS,
  checksums: string[],
): Pick<Source, 'files' | 'downloads' | 'read'> {
  return {
    files: IDX_FILES,
    downloads: Object.fromEntries(IDX_FILES.map((file, i) => [`${file}.gz`, checksums[i]])),
    read([trainImages, trainLabels, testImages, testLabels]) {
      const train = readIdxExamples(trainImages, trainLabels, 10);
      const test = readIdxExamples(testImages, testLabels, 10);
      ensure(
        train.labels.subarray(0, 16).join('') !== FIRST_LABELS[rival],
        `${trainLabels.name} belongs to ${rival}, whose files have the same names. Ask for that data set, or give another folder.`,
      );
      ensure(
        `${train.inputs.shape.slice(1)}` === `${test.inputs.shape.slice(1)}`,
        `${trainImages.name} and ${testImages.name} hold images of different sizes`,
      );
      return { classes, train, test };
    },
  };
}

const CLOTHES = [
  'T-shirt/top',
  'Trouser',
  'Pullover',
  'Dress',
  'Coat',
  'Sandal',
  'Shirt',
  'Sneaker',
  'Bag',
  'Ankle boot',
];
const CIFAR_10_CLASSES = [
  'airplane',
  'automobile',
  'bird',
  'cat',
  'deer',
  'dog',
  'frog',
  'horse',
  'ship',
  'truck',
];
const STL_10_CLASSES = ['airplane', 'bird', 'car', 'cat', 'deer', 'dog', 'horse', 'monkey', 'ship', 'truck'];

const FASHION_MNIST: Source = {
  folders: ['fashion-mnist', 'fashion', 'raw'],
  mirrors: [
    'https://storage.googleapis.com/tensorflow/tf-keras-datasets/',
    'https://raw.githubusercontent.com/zalandoresearch/fashion-mnist/master/data/fashion/',
  ],
  ...idxSource(CLOTHES, 'MNIST', [
    '3aede38d61863908ad78613f6a32ed271626dd12800ba2636569512369268a84',
    'a04f17134ac03560a47e3764e11b92fc97de4d1bfaf8ba1a3aa29af54cc90845',
    '346e55b948d973a97e58d2351dde16a484bd415d4595297633bb08f03db6a073',
    '67da17c76eaffca5446c3361aaab5c3cd6d1c2608764d35dfb1850b086bf8dd5',
  ]),
};

/** Every data set that is held in memory. */
export const CATALOG: Record<MemoryDatasetName, Source> = {
  'fashion-mnist-small': FASHION_MNIST,
  'fashion-mnist': FASHION_MNIST,
  mnist: {
    folders: ['mnist', 'raw'],
    mirrors: [
      'https://ossci-datasets.s3.amazonaws.com/mnist/',
      'https://storage.googleapis.com/cvdf-datasets/mnist/',
    ],
    ...idxSource([...'0123456789'], 'Fashion-MNIST', [
      '440fcabf73cc546fa21475e81ea370265605f56be210a4024d2ca8f203523609',
      '3552534a0a558bbed6aed32b30c495cca23d567ec52cac8be1a0730e8010255c',
      '8d422c7b0a1c1c79245a5bcf07fe86e33eeafee792b84584aec276f5a2dbc4e6',
      'f7ae60f92e00ec6debd23a6088c31dbd2371eca3ffa0defaefb259924204aec6',
    ]),
  },
  'cifar-10': {
    folders: ['cifar-10', 'cifar-10-binary', 'cifar-10-batches-bin', 'cifar-10-python'],
    files: [...[1, 2, 3, 4, 5].map((n) => `data_batch_${n}.bin`), 'test_batch.bin'],
    archive: 'cifar-10-binary.tar.gz',
    wrongEdition: {
      files: ['data_batch_1', 'cifar-10-batches-py', 'cifar-10-python.tar.gz'],
      advice:
        'is the Python version of CIFAR-10 (pickles). PolyNet reads the binary version, cifar-10-binary.tar.gz',
    },
    downloads: {
      'cifar-10-binary.tar.gz': 'c4a38c50a1bc5f3a1c5537f2155ab9d68f9f25eb1ed8d9ddda3db29a59bca1dd',
    },
    mirrors: ['https://www.cs.toronto.edu/~kriz/'],
    read: (files) => ({
      classes: CIFAR_10_CLASSES,
      train: readCifarExamples(files.slice(0, 5), 10),
      test: readCifarExamples(files.slice(5), 10),
    }),
  },
  'cifar-100': {
    folders: ['cifar-100', 'cifar-100-binary'],
    files: ['train.bin', 'test.bin', 'fine_label_names.txt'],
    archive: 'cifar-100-binary.tar.gz',
    wrongEdition: {
      files: ['cifar-100-python', 'cifar-100-python.tar.gz'],
      advice:
        'is the Python version of CIFAR-100 (pickles). PolyNet reads the binary version, cifar-100-binary.tar.gz',
    },
    downloads: {
      'cifar-100-binary.tar.gz': '58a81ae192c23a4be8b1804d68e518ed807d710a4eb253b1f2a199162a40d8ec',
    },
    mirrors: ['https://www.cs.toronto.edu/~kriz/'],
    read([train, test, names]) {
      const classes = names.bytes.toString().trim().split(/\s+/);
      ensure(classes.length === 100, `${names.name} is damaged: it names ${classes.length} classes, not 100`);
      return { classes, train: readCifarExamples([train], 100), test: readCifarExamples([test], 100) };
    },
  },
  'stl-10': {
    folders: ['stl-10', 'stl10_binary'],
    files: ['train_X.bin', 'train_y.bin', 'test_X.bin', 'test_y.bin'],
    archive: 'stl10_binary.tar.gz',
    // Its archive is past the limit on downloads, for the sake of unlabelled images.
    downloads: {},
    mirrors: [],
    read: ([trainImages, trainLabels, testImages, testLabels]) => ({
      classes: STL_10_CLASSES,
      train: readStlExamples(trainImages, trainLabels),
      test: readStlExamples(testImages, testLabels),
    }),
  },
};
