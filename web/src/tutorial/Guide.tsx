import { Button } from "../ui/Button";
import type { Round } from "../wire/round";
import type { Lesson } from "../wire/tutorial";

interface Props {
  /** Null while the others play. */
  lesson: Lesson | null;
  round: Round;
  onHurry: () => void;
}

/** The teacher's words: an idea, and the one thing to do now. */
export function Guide({ lesson, round, onHurry }: Props) {
  return (
    <div class="lesson">
      <div aria-live="polite" aria-atomic="true">
        {lesson && (
          <>
            <p class="lesson-heading">
              <strong>{lesson.title}</strong>{" "}
              <span class="soft">
                Step {lesson.number} of {lesson.count}
              </span>
            </p>
            <p>
              {lesson.idea} <strong class="lesson-task">{lesson.hint?.text}</strong>
            </p>
          </>
        )}
      </div>
      {!lesson && (
        <div class="lesson-waiting">
          <p>
            <strong>Watch the others.</strong> {round.events.at(-1)?.text}
          </p>
          <Button onClick={onHurry}>Skip ahead</Button>
        </div>
      )}
    </div>
  );
}
