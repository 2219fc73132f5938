// Rewrites study.schema.json from the built package. A test fails while the file is out of date.
import { writeFileSync } from 'node:fs';
import { studyJsonSchema } from '../dist/settings/index.js';

writeFileSync(
  new URL('../study.schema.json', import.meta.url),
  `${JSON.stringify(studyJsonSchema(), null, 2)}\n`,
);
