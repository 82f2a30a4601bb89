import { Component, type FunctionComponent } from "preact";

/** A component that is drawn again only when its props, which are plain data, have changed. */
export function memo<Props extends object>(Inner: FunctionComponent<Props>) {
  return class extends Component<Props> {
    shouldComponentUpdate(next: Props) {
      return JSON.stringify(next) !== JSON.stringify(this.props);
    }

    render() {
      return <Inner {...this.props} />;
    }
  };
}
