// Typed settings: the state of their fields, and a form that submits them.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, type Setting } from "./controls";
import { Problem } from "./parts";
import { labelOf, sentence } from "./messages";

/** Gives the label, the value and the handler for the field of a setting. */
type FieldOf<Name> = (name: Name) => Setting<string>;

export function fieldsOf<Name extends string>(
  values: Record<Name, string>,
  change: (some: Partial<Record<Name, string>>) => void,
): FieldOf<Name> {
  return (name) => ({
    label: labelOf(name),
    value: values[name],
    onChange: (text) => change({ [name]: text } as Partial<Record<Name, string>>),
  });
}

/** A handler for a form that has nothing to check, since its fields take effect as they are typed in. */
export function submitting(action: () => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    action();
  };
}

interface Props<Name extends string> {
  initial: Record<Name, string>;
  /** The label of the button that submits it. */
  action: string;
  look?: "primary";
  /** This throws to refuse the values, and the form then shows why. */
  onSubmit: (values: Record<Name, string>) => void;
  children: (field: FieldOf<Name>) => ComponentChildren;
}

export function Form<Name extends string>(props: Props<Name>): JSX.Element {
  const [values, setValues] = useState(props.initial);
  const field = fieldsOf(values, (some) => setValues((old) => ({ ...old, ...some })));
  const [problem, setProblem] = useState<string>();
  const submit = submitting(() => {
    try {
      props.onSubmit(values);
      setProblem(undefined);
    } catch (error) {
      setProblem(sentence(error));
    }
  });
  return (
    <form class="stack" onSubmit={submit}>
      {props.children(field)}
      <Problem error={problem} />
      <Button label={props.action} look={props.look} />
    </form>
  );
}
