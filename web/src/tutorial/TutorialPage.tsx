export default function TutorialPage() {
  return <h1>Learn to play</h1>;
}
