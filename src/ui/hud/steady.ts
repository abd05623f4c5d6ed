import { Component, type ComponentChildren, type ComponentClass } from 'preact';
import { sameData } from '../../core/sameData.ts';

/** A part that is drawn again only when its props, which are plain data, differ from the last. */
export function steady<Props>(draw: (props: Props) => ComponentChildren): ComponentClass<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(props: Props): boolean {
      return !sameData(props, this.props);
    }

    override render(): ComponentChildren {
      return draw(this.props);
    }
  };
}
