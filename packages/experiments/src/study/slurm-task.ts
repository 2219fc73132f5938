// One task of a Slurm job array. Its argument is the path of an ArrayPlan.
import { ensure } from '@polynet/core/errors';
import { isDone, readStored } from '@polynet/store';
import { runJobs } from './scheduler.ts';
import type { ArrayPlan } from './slurm.ts';

const plan = await readStored<ArrayPlan>(process.argv[2]);
ensure(plan, `${process.argv[2]} is missing. The study's folder must be shared between the nodes.`);
const { folder, jobs, tasks, ...options } = plan;
const { SLURM_ARRAY_TASK_ID, SLURM_CPUS_PER_TASK = 1 } = process.env;
const states = await runJobs(
  folder,
  jobs.filter((_, i) => i % tasks === Number(SLURM_ARRAY_TASK_ID)),
  {
    ...options,
    jobs: 1,
    // Waiting for another task would hold this one's allocation idle.
    skipBusy: true,
    threads: Number(SLURM_CPUS_PER_TASK),
    onJob: ({ id }, { status, problem = '' }) => console.log(id, status, problem),
  },
);
process.exitCode = states.every(({ status }) => isDone(status) || status === 'running') ? 0 : 1;
