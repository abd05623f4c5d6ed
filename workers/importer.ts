import { expose } from 'comlink';
import { ImportTasks } from '../src/app/library/importTasks.ts';

expose(new ImportTasks());
