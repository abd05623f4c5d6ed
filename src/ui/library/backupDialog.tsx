import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { makeBackup, openBackup, type Restoration } from '../../platform/backup/backup.ts';
import type { RestoreStep } from '../../platform/backup/restorePlan.ts';
import { download } from '../../platform/download.ts';
import { askToPersist } from '../../platform/persistence.ts';
import { Icon } from '../icon.tsx';
import { Dialog } from '../menu/dialog.tsx';
import { Switch } from '../menu/fields.tsx';
import { FilePicker } from '../menu/filePicker.tsx';
import { MenuButton } from '../menu/menuButton.tsx';
import { Notice } from '../menu/menuPage.tsx';
import { JobProgress, useJob } from './job.tsx';

const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: 'long', timeStyle: 'short' });

interface Props {
  /** A backup that was dropped on the page. */
  readonly file?: File;
  readonly onRestored: () => void;
  readonly onClose: () => void;
}

function RestoreDialog({ restoration, onRestored, onClose }: Props & { restoration: Restoration }): JSX.Element {
  const job = useJob();
  const [agreed, setAgreed] = useState<readonly RestoreStep[]>([]);
  const [isDone, setDone] = useState(false);
  const steps = restoration.steps.filter(
    (step) => step.changes.length > 0 && (!step.replaces || agreed.includes(step)),
  );
  const restore = (): void => {
    void askToPersist();
    job.start(
      'Restoring',
      () => restoration.take(steps),
      () => setDone(true),
    );
  };
  if (isDone) {
    return (
      <Dialog key="done" title="Restored" onClose={onRestored}>
        <p class="done" role="status">
          <Icon name="check" /> {steps.map(({ name }) => name).join(' · ')}
        </p>
        <MenuButton icon="next" primary onPress={onRestored}>
          Continue
        </MenuButton>
      </Dialog>
    );
  }
  // Once begun it can't be stopped, or it would be neither all nor nothing.
  return (
    <Dialog title="Restore" onClose={() => job.progress ?? onClose()}>
      <p class="aside">This backup was made on {DATES.format(restoration.madeAt)}.</p>
      <ul class="restore-steps">
        {restoration.steps.map((step) => (
          <li key={step.name}>
            {step.replaces ? (
              <Switch
                label={`Replace: ${step.name.toLowerCase()}`}
                note={step.note}
                value={agreed.includes(step)}
                onChange={(isOn) => setAgreed(isOn ? [...agreed, step] : agreed.filter((each) => each !== step))}
              />
            ) : (
              <p>
                {step.name} <small>{step.note}</small>
              </p>
            )}
          </li>
        ))}
      </ul>
      <Notice text={job.fault} />
      <MenuButton icon="upload" primary isSpent={steps.length === 0 || job.progress !== null} onPress={restore}>
        {job.progress ? 'Restoring… Keep this tab open' : steps.length > 0 ? 'Restore' : 'Nothing to restore'}
      </MenuButton>
    </Dialog>
  );
}

/** Everything that is stored, to one file and back. */
export function BackupDialog(props: Props): JSX.Element {
  const job = useJob();
  const [written, setWritten] = useState<string | null>(null);
  const [restoration, setRestoration] = useState<Restoration | null>(null);
  const open = (file: File): void => {
    setWritten(null);
    job.start('Reading', () => openBackup(file), setRestoration);
  };
  const save = (): void =>
    job.start('Gathering', makeBackup, (file) => {
      download(file.name, file);
      setWritten(file.name);
    });
  useLayoutEffect(() => props.file && open(props.file), [props.file]);
  if (restoration) return <RestoreDialog {...props} restoration={restoration} />;
  return (
    <Dialog title="Backup" onClose={props.onClose}>
      <p class="aside">
        Your maps, replays, tournament, suspended battle, settings and controls are kept only in this browser, which may
        erase them. A backup is all of them in one file, and carries them to another device too.
      </p>
      <MenuButton icon="download" primary onPress={save}>
        Save a backup
      </MenuButton>
      <FilePicker onFile={open}>
        {(pick) => (
          <MenuButton icon="upload" note="Nothing here is replaced unless you say so" onPress={pick}>
            Restore from a backup
          </MenuButton>
        )}
      </FilePicker>
      <JobProgress job={job} />
      <Notice text={job.fault} />
      {written && (
        <p class="done" role="status">
          <Icon name="check" /> Saved as {written}
        </p>
      )}
    </Dialog>
  );
}
