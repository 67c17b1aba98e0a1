package io.github.jevcua.swingagent.internal;

import java.awt.Component;
import java.awt.event.KeyEvent;
import java.math.BigDecimal;
import java.text.ParseException;
import java.util.Arrays;
import java.util.List;
import javax.swing.JComboBox;
import javax.swing.JFormattedTextField;
import javax.swing.JScrollBar;
import javax.swing.JScrollPane;
import javax.swing.JSlider;
import javax.swing.JSpinner;
import javax.swing.JTable;
import javax.swing.table.TableCellEditor;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;

/** Changes a control's text, number or scroll position. */
final class ValueEditor {
    /** A little less than a page, so that no row is skipped. */
    private static final double PAGE = 0.8;

    private final EventThread thread;
    private final Part part;
    private final Component field;

    ValueEditor(EventThread thread, Part part) {
        this.thread = thread;
        this.part = part;
        field = thread.read(part::keyTaker);
    }

    void select(int from, int to) {
        if (!(field instanceof JTextComponent)) {
            throw new Refused("This editor does not let text be selected by its place. Select it with keys instead.");
        }
        change(() -> ((JTextComponent) field).select(from, to));
    }

    void selectAll() {
        if (field instanceof JTextComponent) {
            select(0, Integer.MAX_VALUE);
        } else {
            new Keyboard(thread, part).pressWithCommandKey(KeyEvent.VK_A);
        }
    }

    void goToEnd() {
        if (field instanceof JTextComponent) {
            select(Integer.MAX_VALUE, Integer.MAX_VALUE);
        } else {
            new Keyboard(thread, part).pressWithCommandKey(KeyEvent.VK_END);
        }
    }

    void replace(String text) {
        if (field instanceof JTextComponent) {
            change(() -> ((JTextComponent) field).replaceSelection(text));
        } else if (text.isEmpty()) {
            new Keyboard(thread, part).press(0, KeyEvent.VK_DELETE);
        } else {
            new Keyboard(thread, part).commit(text);
        }
    }

    void commit() {
        change(() -> {
            try {
                if (field instanceof JFormattedTextField) {
                    ((JFormattedTextField) field).commitEdit();
                }
            } catch (ParseException e) {
                throw new Refused("The field does not accept that text. Write it in the form that the field shows.");
            }
        });
    }

    /** Through the cell's editor, so that the app checks and converts the text as it does a person's. */
    void setCell(String text) {
        thread.act(() -> {
            JTable table = (JTable) part.component;
            part.reveal();
            if (!table.editCellAt(part.row, part.column)) {
                throw new Refused("The cell cannot be edited now. Finish the edit that is under way.");
            }
            TableCellEditor editor = table.getCellEditor();
            Runnable entry = entry(table.getEditorComponent(), text);
            if (entry == null) {
                editor.cancelCellEditing();
                throw new Refused(
                        "The cell's editor does not take that text. Click the cell, and look at what it offers.");
            }
            thread.willSend();
            entry.run();
            if (table.isEditing() && !editor.stopCellEditing()) {
                editor.cancelCellEditing();
                throw new Refused("The cell does not accept that text. Write it in the form that its column shows.");
            }
        });
    }

    private static @Nullable Runnable entry(Component editor, String text) {
        if (editor instanceof JComboBox) {
            JComboBox<?> box = (JComboBox<?>) editor;
            for (int index = 0; index < box.getItemCount(); index++) {
                Object option = box.getItemAt(index);
                if (text.equals(String.valueOf(option))) {
                    return () -> box.setSelectedItem(option);
                }
            }
        }
        Component taker = new Part(editor).keyTaker();
        return taker instanceof JTextComponent ? () -> ((JTextComponent) taker).setText(text) : null;
    }

    void setNumber(BigDecimal number) {
        if (part.component instanceof JSlider) {
            change(() -> ((JSlider) part.component).setValue(number.intValue()));
        } else {
            JSpinner spinner = (JSpinner) part.component;
            change(() -> spinner.setValue(like(spinner.getValue(), number)));
        }
    }

    /** A spinner compares its value with its limits, so all must be of one class. */
    private static Number like(Object value, BigDecimal number) {
        List<Number> forms = Arrays.<Number>asList(
                number.intValue(),
                number.longValue(),
                number.doubleValue(),
                number.floatValue(),
                number.shortValue(),
                number.byteValue());
        return forms.stream().filter(value.getClass()::isInstance).findFirst().orElse(number);
    }

    void scroll(int across, int down) {
        change(() -> {
            JScrollPane pane = (JScrollPane) part.component;
            JScrollBar bar = across == 0 ? pane.getVerticalScrollBar() : pane.getHorizontalScrollBar();
            bar.setValue(bar.getValue() + (int) ((across + down) * PAGE * bar.getVisibleAmount()));
        });
    }

    private void change(Runnable work) {
        thread.act(() -> {
            thread.willSend();
            work.run();
        });
    }
}
