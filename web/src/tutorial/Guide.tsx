import { Button } from "../ui/Button";
import type { Shown } from "./guidedGame";

/** The teacher's words: an idea, and the one thing to do now. */
export function Guide({ lesson, waiting, state, onHurry }: Shown & { onHurry: () => void }) {
  return (
    <section
      class="lesson"
      aria-label="Lesson"
      style={{ "--done": `${(100 * lesson.number) / lesson.count}%` }}
    >
      <div aria-live="polite" aria-atomic="true">
        <p class="lesson-heading">
          <strong>{waiting ? "Watch the others" : lesson.title}</strong>{" "}
          {!waiting && (
            <span class="soft">
              Step {lesson.number} of {lesson.count}
            </span>
          )}
        </p>
        {!waiting && (
          <>
            <p>{lesson.idea}</p>
            <p class="lesson-task">{lesson.task}</p>
          </>
        )}
      </div>
      {waiting && (
        <div class="lesson-waiting">
          <p>{state.round.events.at(-1)?.text}</p>
          <Button onClick={onHurry}>Skip ahead</Button>
        </div>
      )}
    </section>
  );
}
