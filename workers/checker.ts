import { expose } from 'comlink';
import { checkMap } from '../src/editor/check/checkMap.ts';

const tasks = { checkMap };

export type CheckerTasks = typeof tasks;

expose(tasks);
