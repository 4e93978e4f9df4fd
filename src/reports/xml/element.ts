import { decodeXML } from 'entities/decode';

/** An element with the few children that its format has not dealt with. Entities are decoded only on request. */
export class XmlElement {
  children: XmlElement[] | null = null;
  text = '';
  /** Set by formats on a suite under which something failed. */
  holdsFailure = false;

  constructor(
    readonly name: string,
    private readonly attributes: Record<string, string>,
    readonly parent: XmlElement | null,
  ) {}

  attribute(name: string): string | undefined {
    const value = this.attributes[name];
    return value && decodeEntities(value);
  }

  has(name: string): boolean {
    return this.attributes[name] !== undefined;
  }

  /** Whether it has no children and states no outcome. Named fields are several times quicker to read than `has`. */
  get isPlain(): boolean {
    return !this.children && this.attributes.status === undefined && this.attributes.result === undefined;
  }

  get isNameless(): boolean {
    return this.attributes.name === undefined && this.attributes.classname === undefined;
  }

  /** An attribute as a number: 0 when it is absent or no number. */
  count(name: string): number {
    return Number(this.attributes[name]) || 0;
  }

  child(...names: string[]): XmlElement | undefined {
    return this.children?.find((child) => names.includes(child.name));
  }

  /** The text at the end of a chain of children. */
  textAt(...path: string[]): string | undefined {
    return path.reduce<XmlElement | undefined>((element, name) => element?.child(name), this)?.text;
  }

  /** The nearest value of an attribute, here or above. */
  inherited(name: string): string | undefined {
    return this.attribute(name) || this.parent?.inherited(name);
  }

  markFailure(): void {
    for (let element: XmlElement | null = this; element; element = element.parent) element.holdsFailure = true;
  }
}

/** XML's five entities and character references. No others are ever expanded. */
export function decodeEntities(text: string): string {
  return text.includes('&') ? decodeXML(text.replace(/&#(?:0{1,4}|x0{1,4});/g, '')) : text;
}
