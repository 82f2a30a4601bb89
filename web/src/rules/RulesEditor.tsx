export default function RulesEditor() {
  return <h1>House rules</h1>;
}
