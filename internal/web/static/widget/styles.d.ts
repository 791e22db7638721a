/** The text of css/widget.css, which the bundler fills in. */
declare const WIDGET_STYLES: string;
