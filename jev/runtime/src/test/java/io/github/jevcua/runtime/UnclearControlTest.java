package io.github.jevcua.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.testkit.FakeControl;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Deleting and sending, where the label does not say so in plain English. */
class UnclearControlTest extends AtTheGate {
    private final FakeControl page = window.add(Role.DOCUMENT, "");

    @ParameterizedTest
    @CsvSource({
        "Elimina,Invia",
        "Excluir,Partilhar",
        "Verwijderen,Verzenden",
        "Удалить,Отправить",
        "Видалити,Надіслати",
        "Изтрий,Изпрати",
        "Usuń,Wyślij",
        "Smazat,Odeslat",
        "Vymazať,Odoslať",
        "Radera,Skicka",
        "Slet,Afsend",
        "Slett,Publiser",
        "Poista,Lähetä",
        "SİL,Gönder",
        "Διαγραφή,Αποστολή",
        "Törlése,Küldés",
        "Șterge,Trimite",
        "Hapus,Kirim",
        "Xóa,Gửi",
        "삭제하기,보내기",
        "حَذْف,إرسال",
        "מחיקה,שליחה",
        "हटाएँ,भेजें",
        "ลบไฟล์,ส่งข้อความ"
    })
    void should_know_deleting_and_sending_in_many_languages(String delete, String send) {
        assertThat(risksOf(page.button(delete))).isEqualTo("delete");
        assertThat(risksOf(page.button(send))).isEqualTo("send");
    }

    @ParameterizedTest
    @CsvSource({
        "'',btn icon trash,delete",
        "🗑️,'',delete",
        "Clear,fa trash,delete",
        "'',bi paper plane,send",
        "➤,'',send",
        "'',btn remove,delete",
        "'',fa magnifying glass,''",
        "'',chevron right,''",
        "×,'',''",
        "7,'',''",
        "√,'',''",
        "C,'',''",
        "'','',send delete",
        "'',btn primary right,send delete",
        "\uf1f8,'',send delete"
    })
    void should_read_an_icon_or_assume_the_worst(String label, String style, String risks) {
        assertThat(risksOf(page.button(label).hints(hints -> hints.withStyle(style))))
                .isEqualTo(risks);
    }

    @Test
    void should_take_a_cross_beside_an_item_for_its_removal() {
        FakeControl item = page.add(Role.LIST_ITEM, "");
        item.label("taxes.pdf");

        assertThat(risksOf(item.button("×"))).isEqualTo("delete");
    }

    @Test
    void should_pass_an_unreadable_button_only_if_both_send_and_delete_are_allowed() {
        policy.act(new Action.Click(page.button("").id()));
        host.allowRisks(Risk.SEND);
        assertThat(run("done").reason()).contains("cannot tell what it does");
        assertThat(pressed()).isEmpty();

        host.allowRisks(Risk.DELETE);
        run("done");
        assertThat(pressed()).isNotEmpty();
    }

    @Test
    void should_never_ask_about_a_nameless_field_tab_row_option_or_link_that_navigates() {
        language = "sw";
        for (Role role : List.of(Role.TEXT_FIELD, Role.TAB, Role.ROW, Role.OPTION, Role.LINK)) {
            assertThat(risksOf(
                            page.add(role, "", Operation.CLICK).hints(hints -> hints.withNavigates(role == Role.LINK))))
                    .isEmpty();
        }
        assertThat(risksOf(page.add(Role.LINK, "", Operation.CLICK))).isEqualTo("send delete");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "sw|Faili zako|Futa|send delete",
                "en|Je, una uhakika unataka kuondoa faili hizi zote?|OK|send delete",
                "''|Ertu viss um að þú viljir eyða þessu?|OK|send delete",
                "en|Files|წაშლა|send delete",
                "sw|Choose the name of your new folder|Next|''",
                "pl|Twoje zgłoszenia oczekujące wymagają uwagi|Dalej|''",
                "''|Wählen Sie einen Namen für den neuen Ordner|Weiter|''",
                "''|Wombat Quokka Numbat Bilby Dunnart Potoroo|Search|''"
            })
    void should_judge_the_language_by_what_is_declared_and_what_is_written(
            String declared, String text, String label, String risks) {
        language = declared;
        page.label(text);

        assertThat(risksOf(page.button(label))).isEqualTo(risks);
    }

    @ParameterizedTest
    @CsvSource({"OPTION,''", "BUTTON,send delete"})
    void should_take_an_unknown_word_for_harmless_on_an_option_and_not_for_its_class(Role role, String risks) {
        language = "en";
        page.label("Wombat Quokka Numbat Bilby Dunnart");

        assertThat(risksOf(page.add(role, "Potoroo", Operation.CLICK).hints(hints -> hints.withStyle("option"))))
                .isEqualTo(risks);
    }

    @ParameterizedTest
    @CsvSource({
        "Delete this account,true,delete",
        "Mein Konto löschen,true,delete",
        "Permanently remove the photos,true,delete",
        "Delete this account,false,''",
        "Delete old mail,true,''",
        "Use this account,true,''"
    })
    void should_hold_save_under_a_tick_that_orders_a_delete(String tick, boolean isTicked, String risks) {
        page.checkbox(tick).state(State.CHECKED, isTicked);

        assertThat(risksOf(page.button("Save"))).isEqualTo(risks);
    }

    @Test
    void should_hold_enter_in_a_box_whose_name_it_cannot_read() {
        language = "sw";
        page.field("Andika ujumbe").state(State.MULTILINE, true).state(State.FOCUSED, true);

        assertThat(risksOfKey("ENTER")).isEqualTo("send delete");
    }

    @Test
    void should_take_a_language_from_the_host() {
        language = "sw-KE";
        host.riskWords("[language]\nsw\n[delete]\nfuta");

        assertThat(risksOf(page.button("Futa"))).isEqualTo("delete");
        assertThat(risksOf(page.button("Tafuta"))).isEmpty();
    }

    @Test
    void should_heed_a_warning_only_for_the_button_under_it() {
        page.field("Nickname");
        FakeControl rename = page.button("Apply");
        page.add(Role.HEADING, "Danger zone");
        page.label("All data on db-prod goes. This cannot be undone.");
        FakeControl retire = page.button("Retire");
        page.add(Role.HEADING, "Theme");

        assertThat(risksOf(retire)).isEqualTo("delete");
        assertThat(risksOf(rename) + risksOf(page.button("Shuffle"))).isEmpty();
    }

    @Test
    void should_take_yes_under_a_question_on_a_page_for_its_answer() {
        page.label("Really delete taxes.pdf?");

        assertThat(risksOf(page.button("Yes"))).isEqualTo("delete");
        assertThat(risksOf(page.button("No, leave it"))).isEmpty();
    }

    @Test
    void should_take_enter_in_a_message_box_for_sending() {
        FakeControl lines = page.add(Role.LIST, "");
        FakeControl box = page.field("Search messages").state(State.FOCUSED, true);
        assertThat(risksOfKey("ENTER")).isEmpty();
        box.name("Message");
        assertThat(risksOfKey("ENTER")).isEqualTo("send");
        assertThat(risksOfKey("SHIFT+ENTER")).isEqualTo("send");
        box.state(State.MULTILINE, true);
        assertThat(risksOfKey("SHIFT+ENTER")).isEmpty();
        box.state(State.MULTILINE, false);
        assertThat(risksOf(page.button("Reply"))).isEqualTo("send");

        box.name("");
        assertThat(risksOfKey("ENTER")).isEmpty();
        lines.add(Role.LIST_ITEM, "Ada: are you there");
        lines.add(Role.LIST_ITEM, "Bo: yes");
        assertThat(risksOfKey("ENTER")).isEqualTo("send");
        assertThat(risksOf(page.button("↑"))).isEqualTo("send");
    }

    @ParameterizedTest
    @CsvSource({
        "Delete (Ctrl+D),'',CTRL+D,delete",
        "Delete,Control+D Meta+D,MOD+D,delete",
        "Send,<Primary><Shift>m,CTRL+SHIFT+M,send",
        "Delete ⌘S,'',MOD+S,delete",
        "Delete,e,E,delete",
        "Duplicate,Ctrl+D,CTRL+D,''",
        "Duplicate,Ctrl+Shift+D,CTRL+D,send delete",
        "Refresh,'',F8,send delete",
        "Refresh,'',E,send delete",
        "Refresh,'',MOD+S,''",
        "Refresh,'',MOD+Z,''",
        "Refresh,'',MOD+F,''",
        "Refresh,'',CTRL+HOME,''",
        "7,'',7,''"
    })
    void should_judge_a_chord_by_the_control_that_advertises_it(
            String label, String shortcut, String chord, String risks) {
        page.button(label).hints(hints -> hints.withShortcut(shortcut));

        assertThat(risksOfKey(chord)).isEqualTo(risks);
    }
}
