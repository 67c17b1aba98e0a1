package io.github.jevcua.swingagent.internal;

import io.github.jevcua.swingagent.internal.Node.Trait;
import java.awt.Component;
import java.awt.im.InputMethodRequests;
import java.text.CharacterIterator;
import javax.swing.JPasswordField;
import javax.swing.text.BadLocationException;
import javax.swing.text.Document;
import javax.swing.text.JTextComponent;

/** Reads a component's text. An app's own editor is read through what it offers to input methods. */
final class TextAccess {
    private TextAccess() {}

    static boolean takesText(Component component) {
        return component instanceof JTextComponent || component.getInputMethodRequests() != null;
    }

    /** Gives the node the text, and says whether it can be changed. */
    static void describe(Component component, Node node) {
        boolean secret = component instanceof JPasswordField;
        boolean editable =
                component instanceof JTextComponent ? ((JTextComponent) component).isEditable() : takesText(component);
        node.mark(Trait.PASSWORD, secret).mark(Trait.TYPE_TEXT, editable).mark(Trait.APPEND_TEXT, editable && !secret);
        if (secret || !takesText(component)) {
            return;
        }
        if (component instanceof JTextComponent) {
            Document document = ((JTextComponent) component).getDocument();
            try {
                node.value = document.getText(0, node.fitting(document.getLength()));
            } catch (BadLocationException e) {
                throw new IllegalStateException(e);
            }
            return;
        }
        InputMethodRequests editor = component.getInputMethodRequests();
        int length = node.fitting(editor.getCommittedTextLength());
        CharacterIterator characters = length == 0 ? null : editor.getCommittedText(0, length, null);
        StringBuilder text = new StringBuilder();
        for (int at = 0; characters != null && at < characters.getEndIndex() - characters.getBeginIndex(); at++) {
            text.append(characters.setIndex(characters.getBeginIndex() + at));
        }
        node.value = text.toString();
    }
}
