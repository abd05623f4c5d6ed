import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { NeedsSize, RawLayout } from '../../../formats/sources/source.ts';
import { Dialog } from '../../menu/dialog.tsx';
import { FilePicker } from '../../menu/filePicker.tsx';
import { MenuButton } from '../../menu/menuButton.tsx';
import { Notice } from '../../menu/menuPage.tsx';
import { JobProgress, useJob, type Watch } from '../job.tsx';
import { type FileOrigin, originOf } from './draft.ts';
import { RawQuestion } from './rawQuestion.tsx';

export interface Reading {
  readonly origin: FileOrigin;
  /** How a RAW file was read before, if the player is to be asked for another way first. */
  readonly doubted?: RawLayout;
  /** Reads the file and uses it, or else gives the question that must be answered first. */
  take(origin: FileOrigin, watch: Watch): Promise<NeedsSize | undefined>;
}

/** Shows a file being read, and why if it can't be. What lies behind is left alone until `take` has got through. */
export function ReadingDialog({ reading, onClose }: { reading: Reading; onClose: () => void }): JSX.Element {
  const job = useJob();
  const [file, setFile] = useState(reading.origin.file);
  const [asked, setAsked] = useState<Pick<NeedsSize, 'byteCount' | 'choices'> | null>(null);
  const read = (origin: FileOrigin): void => {
    setFile(origin.file);
    setAsked(null);
    job.start(
      'Reading',
      (watch) => reading.take(origin, watch),
      (question) => (question ? setAsked(question) : onClose()),
    );
  };
  useLayoutEffect(() => {
    if (reading.doubted) setAsked({ byteCount: file.size, choices: [reading.doubted] });
    else read(reading.origin);
  }, [reading]);
  return (
    <Dialog title={file.name} kind="named" onClose={onClose}>
      <JobProgress job={job} onCancel={onClose} />
      {asked && <RawQuestion asked={asked} onAnswer={(raw) => read(originOf(file, { raw }))} />}
      <Notice text={job.fault} />
      {job.fault && (
        <FilePicker onFile={(other) => read(originOf(other))}>
          {(pick) => (
            <MenuButton icon="upload" primary onPress={pick}>
              Choose another file
            </MenuButton>
          )}
        </FilePicker>
      )}
    </Dialog>
  );
}
