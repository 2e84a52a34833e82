import type { ComponentChildren, VNode } from "preact";

/** A link only when the address is http(s); otherwise just its text. */
export function Link(props: { url: string | undefined; class?: string; children: ComponentChildren }): VNode {
  const { url = "", children } = props;
  if (!/^https?:\/\//i.test(url)) return <span class={props.class}>{children}</span>;
  return (
    <a class={props.class} href={url} title={url} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}
