export default function PadPage() {
  return <h1>Score pad</h1>;
}
