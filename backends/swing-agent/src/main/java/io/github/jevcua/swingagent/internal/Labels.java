package io.github.jevcua.swingagent.internal;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.Frame;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.accessibility.AccessibleContext;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.Icon;
import javax.swing.ImageIcon;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPasswordField;
import javax.swing.KeyStroke;
import javax.swing.plaf.basic.BasicHTML;
import javax.swing.text.JTextComponent;
import javax.swing.text.MutableAttributeSet;
import javax.swing.text.html.HTML;
import javax.swing.text.html.HTMLEditorKit;
import javax.swing.text.html.parser.ParserDelegator;
import org.jspecify.annotations.Nullable;

/** The words that a person sees on a component. */
final class Labels {
    private Labels() {}

    /** Its own text, or else what its developer or its label calls it. */
    static String name(Component component) {
        String own = plain(ownText(component));
        AccessibleContext context = component.getAccessibleContext();
        return own.isEmpty() && context != null ? plain(context.getAccessibleName()) : own;
    }

    static String toolTip(Component component) {
        return component instanceof JComponent ? plain(((JComponent) component).getToolTipText()) : "";
    }

    /** What a renderer draws for an item, or the item's own text if it draws by other means. */
    static String drawn(Component renderer, @Nullable Object item) {
        List<String> texts = new ArrayList<>();
        if (!collect(renderer, texts)) {
            return item instanceof CharSequence || item instanceof Number ? item.toString() : name(renderer);
        }
        return String.join(" ", texts);
    }

    /** The names that its developer gave to it, to its command and to its icon's file. */
    static String identifiers(AbstractButton button) {
        Icon icon = button.getIcon();
        String file = icon instanceof ImageIcon ? Objects.toString(((ImageIcon) icon).getDescription(), "") : "";
        Action action = button.getAction();
        return String.join(
                " ",
                Objects.toString(button.getName(), ""),
                action == null ? "" : Objects.toString(action.getValue(Action.NAME), ""),
                Objects.toString(button.getModel().getActionCommand(), ""),
                file.replaceAll("^.*[/\\\\]|\\.\\w+$", ""));
    }

    /** In English whatever the app's language, as the host compares it with the chords that it is asked to press. */
    static String shortcut(@Nullable KeyStroke stroke) {
        return stroke == null
                ? ""
                : stroke.toString()
                        .replaceAll("(?:pressed|released|typed) ", "")
                        .replace("meta", "cmd")
                        .replace(' ', '+');
    }

    /** Swing draws a text that starts with an HTML tag as HTML. The parser alone fetches nothing. */
    static String plain(@Nullable String text) {
        if (text == null || !BasicHTML.isHTMLString(text)) {
            return text == null ? "" : text.trim();
        }
        HtmlText words = new HtmlText();
        try {
            new ParserDelegator().parse(new StringReader(text), words, true);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return words.text.toString().replaceAll("\\s+", " ").trim();
    }

    private static @Nullable String ownText(Component component) {
        if (component instanceof JLabel) {
            return ((JLabel) component).getText();
        } else if (component instanceof AbstractButton) {
            return ((AbstractButton) component).getText();
        } else if (component instanceof Frame) {
            return ((Frame) component).getTitle();
        }
        return component instanceof Dialog ? ((Dialog) component).getTitle() : null;
    }

    /** Says whether it holds anything that shows text in the usual way. */
    private static boolean collect(Component component, List<String> texts) {
        String text = null;
        if (component instanceof JLabel || component instanceof AbstractButton) {
            text = plain(ownText(component));
        } else if (component instanceof JTextComponent) {
            text = component instanceof JPasswordField ? "" : ((JTextComponent) component).getText();
        } else if (component instanceof JComboBox) {
            text = Objects.toString(((JComboBox<?>) component).getSelectedItem(), "");
        }
        if (text != null) {
            if (!text.isEmpty()) {
                texts.add(text);
            }
            return true;
        }
        boolean found = false;
        if (component instanceof Container) {
            for (Component child : ((Container) component).getComponents()) {
                found |= child.isVisible() && collect(child, texts);
            }
        }
        return found;
    }

    private static final class HtmlText extends HTMLEditorKit.ParserCallback {
        final StringBuilder text = new StringBuilder();

        @Override
        public void handleText(char[] data, int position) {
            text.append(data);
        }

        @Override
        public void handleSimpleTag(HTML.Tag tag, MutableAttributeSet attributes, int position) {
            handleEndTag(tag, position);
        }

        @Override
        public void handleEndTag(HTML.Tag tag, int position) {
            text.append(tag.breaksFlow() ? " " : "");
        }
    }
}
