import { isolate } from '@tabletop-tanks/shared/text/names';
import type { ButtonHTMLAttributes, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../text';
import { overlap } from '../canvas';
import { Dialog } from './dialog';

export interface Question {
  readonly title: string;
  /** Explains what confirming will destroy. */
  readonly text: string;
  readonly yes: string;
  /** Shown between the text and the answers. */
  readonly more?: VNode;
}

export function deleteQuestion(name: string): Question {
  return { title: t('ask-delete', { name: isolate(name) }), text: t('delete-cost'), yes: t('really-delete') };
}

interface ConfirmButtonProps extends Omit<ButtonHTMLAttributes, 'onClick'> {
  /** With null, the button acts without asking. */
  readonly question: Question | null;
  readonly onConfirm: () => void;
}

/** A button that asks for confirmation first. Unmounting the button closes its dialog. */
export function ConfirmButton({ question, onConfirm, ...attributes }: ConfirmButtonProps): VNode {
  const button = useRef<HTMLButtonElement>(null);
  const [isAsking, setAsking] = useState(false);
  const answer = (isYes: boolean): void => {
    setAsking(false);
    if (isYes) onConfirm();
  };
  return (
    <>
      <button
        {...attributes}
        ref={button}
        type="button"
        onClick={() => (question ? setAsking(true) : onConfirm())}
      />
      {isAsking && question && <QuestionDialog question={question} context={button} onAnswer={answer} />}
    </>
  );
}

/** Safe from a double tap or Enter: the confirm button avoids the opener, and focus starts on Cancel. */
export function QuestionDialog({
  question: { title, text, yes, more },
  context,
  onAnswer,
}: {
  question: Question;
  context?: RefObject<HTMLElement>;
  onAnswer: (isYes: boolean) => void;
}): VNode {
  const yesButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const [asked, answered] = [context?.current, yesButton.current].map((at) => at?.getBoundingClientRect());
    if (asked && answered && overlap(asked, answered))
      yesButton.current?.closest('dialog')?.classList.add(asked.top > innerHeight / 2 ? 'high' : 'low');
  }, []);
  // Closing the dialog returns focus to the button that opened it.
  const answer = (isYes: boolean): void => {
    yesButton.current?.closest('dialog')?.close();
    onAnswer(isYes);
  };
  return (
    <Dialog title={title} onClose={() => onAnswer(false)}>
      <p>{text}</p>
      {more}
      <div class="row wrap fill">
        <button type="button" autofocus onClick={() => answer(false)}>
          {t('cancel')}
        </button>
        <button ref={yesButton} type="button" class="primary danger" onClick={() => answer(true)}>
          {yes}
        </button>
      </div>
    </Dialog>
  );
}
