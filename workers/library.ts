import { expose } from 'comlink';
import { LibraryTasks } from '../src/app/library/libraryTasks.ts';

expose(new LibraryTasks());
