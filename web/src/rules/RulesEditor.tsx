import { useEffect, useState } from "preact/hooks";
import { Button, LinkButton } from "../ui/Button";
import { FileButton } from "../ui/FileButton";
import { TextField } from "../ui/fields";
import { LONGEST_NAME } from "../ui/format";
import { Problem } from "../ui/Notice";
import { address, navigate } from "../ui/navigation";
import { Page } from "../ui/Page";
import { useAction } from "../ui/useAction";
import { useLoad } from "../ui/useLoad";
import type { Accepted, Catalogue, NamedRules } from "../wire/rules";
import { DAMAGED_LINK, rulesAddress, rulesIn, rulesQuery } from "./address";
import { Clash } from "./Clash";
import { Glance } from "./Glance";
import { Keeping } from "./Keeping";
import { Question } from "./Question";
import { RulesActions } from "./RulesActions";
import { RulesSelect } from "./RulesSelect";
import { checkRules, fetchCatalogue, readRulesFile } from "./requests";
import "./editor.css";

export default function RulesEditor() {
  const { data: catalogue, error, reload } = useLoad(fetchCatalogue);
  const california = catalogue?.presets[0];
  return (
    <Page wide title="House rules">
      <Problem>{error}</Problem>
      {error && <Button onClick={reload}>Try again</Button>}
      {california && <Editor {...catalogue} california={california} />}
    </Page>
  );
}

async function accepted({ name, rules }: Partial<NamedRules>): Promise<Accepted> {
  const { accepted, problem } = await checkRules({ rules });
  if (!accepted) throw new Error(problem ?? "");
  return { ...accepted, name: name ?? accepted.name };
}

function Editor({ questions, presets, california }: Catalogue & { california: Accepted }) {
  const [start, setStart] = useState<NamedRules>(california);
  const [name, setName] = useState("");
  const [values, setValues] = useState<Accepted["values"]>();
  const opening = useAction();
  const reserved = (wanted: string) => presets.some((preset) => preset.name === wanted);
  const open = (load: () => Promise<Accepted>) =>
    opening.run(async () => {
      const opened = await load().finally(() => setValues((now) => now ?? california.values));
      setStart(opened);
      setName(reserved(opened.name) ? "" : opened.name);
      setValues(opened.values);
    });
  useEffect(() => {
    const linked = rulesIn(address.peek());
    open(() => (linked ? accepted(linked) : Promise.reject(new Error(DAMAGED_LINK))));
  }, []);

  const check = useLoad(async () => values && checkRules({ rules: values }), [values]);
  const checked = check.data;
  const now = checked?.accepted;
  const named = now ? { name: name.trim() || now.name, rules: now.rules } : undefined;
  // The address follows along, so a reload loses nothing.
  const query = now && rulesQuery({ name: name.trim(), rules: now.rules });
  useEffect(() => {
    if (query) navigate(`/rules/edit${query}`, { replace: true });
  }, [query]);

  if (!values) return null;
  const set = (key: string, value: unknown) => setValues({ ...values, [key]: value });
  const differs = (key: string) =>
    JSON.stringify(values[key]) !== JSON.stringify(california.values[key]);
  const clashes = (key: string) => checked?.clashing.some((choice) => choice.key === key);
  return (
    <div class="rules-editor">
      <section class="panel stack" aria-label="Name and starting point">
        <p>Answer the questions the way your family plays. Anything you leave stays as it is.</p>
        <div class="rules-table">
          <RulesSelect
            label="Start from"
            value={start}
            onChange={(chosen) => open(() => accepted(chosen))}
          />
          <TextField
            label="Name of your rules"
            placeholder="Sunday rules"
            maxLength={LONGEST_NAME}
            value={name}
            onChange={setName}
          />
        </div>
        <FileButton onFile={(file) => open(() => readRulesFile(file))}>
          Open a rules file
        </FileButton>
        <Problem>{opening.error}</Problem>
      </section>
      <div class="stack">
        {[...new Set(questions.map(({ topic }) => topic))].map((topic) => {
          const asked = questions.filter((question) => question.topic === topic);
          const changed = asked.filter(({ key }) => differs(key)).length;
          return (
            <details key={topic} class="panel rules-topic">
              <summary>
                <h2>{topic}</h2>
                {changed > 0 && <span class="rule-mark house">{changed} changed</span>}
              </summary>
              {asked.map(({ key, ...question }) => (
                <div
                  key={key}
                  id={`rule-${key}`}
                  class={`rules-question ${differs(key) ? "changed" : ""}`}
                >
                  <Question
                    {...question}
                    value={values[key]}
                    onChange={(value) => set(key, value)}
                  />
                  {checked && clashes(key) && <Clash checked={checked} />}
                </div>
              ))}
            </details>
          );
        })}
      </div>
      <section class="panel stack rules-glance">
        <h2>At a glance</h2>
        <Problem>{check.error}</Problem>
        {check.error && <Button onClick={check.reload}>Try again</Button>}
        {checked && <Glance checked={checked} onUndo={(key) => set(key, california.values[key])} />}
        {named && (
          <>
            <Keeping named={named} needsName={!name.trim() || reserved(named.name)} />
            <LinkButton href={rulesAddress(named)}>Read and print the sheet</LinkButton>
            <RulesActions {...named} />
          </>
        )}
      </section>
    </div>
  );
}
