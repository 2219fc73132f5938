import { ATTACKS } from './kinds/attacks.ts';
import { CERTIFICATES } from './kinds/certificates.ts';
import { CONVOLUTIONS } from './kinds/convolutions.ts';
import { DATA } from './kinds/data.ts';
import { DECOMPOSITIONS } from './kinds/decompositions.ts';
import { PREDICTIONS } from './kinds/predictions.ts';
import { PRODUCTS } from './kinds/products.ts';
import { SPECTRA } from './kinds/spectra.ts';
import { STARTS } from './kinds/starts.ts';
import { STEPS } from './kinds/steps.ts';
import { STUDIES } from './kinds/studies.ts';
import { TABLES } from './kinds/tables.ts';
import type { Workloads } from './workload.ts';

/** Every workload, in the order of the table. */
export const WORKLOADS: Workloads = {
  ...STEPS,
  ...CONVOLUTIONS,
  ...PREDICTIONS,
  ...ATTACKS,
  ...CERTIFICATES,
  ...DECOMPOSITIONS,
  ...SPECTRA,
  ...DATA,
  ...TABLES,
  ...STARTS,
  ...STUDIES,
  ...PRODUCTS,
};
