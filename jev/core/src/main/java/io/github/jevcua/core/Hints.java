package io.github.jevcua.core;

/**
 * What a back end knows of an element beyond its label. Each text is empty where it knows nothing.
 *
 * @param style the words of its own and its icon's class, id, title and glyph, in lower case: {@code btn fa trash}
 * @param shortcut the hotkey that it advertises, as the app writes it: {@code Ctrl+D}
 * @param origin the origin of the frame that it is in, if that is not the page's own
 * @param region the forms, cards and dialogs that hold it, outermost first, each as a key and a slash: {@code 4/17/}
 * @param navigates whether it is a link that only leads to another address
 * @param cut whether its text, or a table's rows or columns, go on beyond what the snapshot holds
 */
public record Hints(String style, String shortcut, String origin, String region, boolean navigates, boolean cut) {
    public static final Hints NONE = new Hints("", "", "", "", false, false);

    public Hints withStyle(String style) {
        return new Hints(style, shortcut, origin, region, navigates, cut);
    }

    public Hints withShortcut(String shortcut) {
        return new Hints(style, shortcut, origin, region, navigates, cut);
    }

    public Hints withOrigin(String origin) {
        return new Hints(style, shortcut, origin, region, navigates, cut);
    }

    public Hints withRegion(String region) {
        return new Hints(style, shortcut, origin, region, navigates, cut);
    }

    public Hints withNavigates(boolean navigates) {
        return new Hints(style, shortcut, origin, region, navigates, cut);
    }

    public Hints withCut(boolean cut) {
        return new Hints(style, shortcut, origin, region, navigates, cut);
    }
}
