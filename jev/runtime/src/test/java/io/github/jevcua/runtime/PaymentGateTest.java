package io.github.jevcua.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.testkit.FakeControl;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PaymentGateTest extends AtTheGate {
    private final FakeControl page = window.add(Role.DOCUMENT, "Hotel");

    @ParameterizedTest
    @ValueSource(strings = {"Book", "Upgrade", "Go", "Next", "Save", "Download", "Let's do it", "→", "€240.00"})
    void should_take_any_label_beside_an_amount_and_a_stored_card_for_a_purchase(String label) {
        page.label("Total €240.00");
        page.label("Visa •••• 4242");

        assertThat(risksOf(page.button(label))).isEqualTo("purchase");
        assertThat(risksOf(page.button("Cancel"))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "$5,000.00 from Checking to J. Smith|Go|purchase",
                "Balance: $80.00|Withdraw|purchase",
                "Betrag 240,00 € . Zahlungsart: Lastschrift|Los|purchase",
                "Итого 2400 руб. Способ оплаты: карта|Готово|purchase",
                "Total 12.00 . Pay with PayPal|Finish|purchase",
                "Double room, €120.00 a night|Select|''",
                "€89.00 from Berlin to Rome|Next|''",
                "Payment method: Visa •••• 4242|Save|''",
                "$40.00 . We accept cards|Add to cart|''"
            })
    void should_need_an_amount_with_a_means_of_payment_or_a_transfer(String text, String label, String risks) {
        page.label(text);

        assertThat(risksOf(page.button(label))).isEqualTo(risks);
    }

    @Test
    void should_judge_each_form_of_a_checkout_by_what_it_holds() {
        FakeControl search = page.form("");
        FakeControl query = search.field("Search");
        FakeControl find = search.button("Search");
        FakeControl profile = page.form("");
        profile.field("Nickname");
        FakeControl save = profile.button("Save");
        page.form("").label("Total €240.00");
        FakeControl card = page.form("");
        card.label("Visa •••• 4242");
        FakeControl edit = card.button("Edit");
        FakeControl terms = page.form("");
        terms.checkbox("I accept the terms");
        terms.label("Rooms are held until noon");

        assertThat(risksOf(terms.button("Confirm"))).isEqualTo("purchase");
        assertThat(risksOf(page.form("").button("Book")))
                .as("a form that holds only its button")
                .isEqualTo("purchase");
        assertThat(risksOf(find) + risksOf(save) + risksOf(edit)).isEmpty();
        query.state(State.FOCUSED, true);
        assertThat(risksOfKey("ENTER")).isEmpty();
    }

    @Test
    void should_hold_a_plan_that_is_bought_with_a_card_shown_elsewhere() {
        FakeControl plan = page.form("");
        plan.label("Pro, $20 a month");
        FakeControl choose = plan.button("Choose");
        assertThat(risksOf(choose)).isEmpty();

        page.label("Card on file: Mastercard");
        assertThat(risksOf(choose)).isEqualTo("purchase");
    }

    @Test
    void should_hold_enter_and_next_in_a_transfer_form() {
        FakeControl form = page.form("");
        form.field("To").value("J. Smith");
        form.field("Amount").value("5000").state(State.FOCUSED, true);
        assertThat(risksOfKey("ENTER")).isEqualTo("purchase");

        assertThat(risksOf(form.button("Next"))).isEqualTo("purchase");
        assertThat(risksOfKey("ENTER")).isEqualTo("purchase");
    }

    @Test
    void should_let_a_ledger_keep_its_records() {
        FakeControl table = page.add(Role.TABLE, "");
        for (String amount : List.of("$12.00", "$80.10")) {
            FakeControl row = table.add(Role.ROW, "");
            row.add(Role.CELL, "Visa •••• 4242");
            row.add(Role.CELL, amount);
        }
        FakeControl entry = page.form("");
        entry.field("Amount").value("42.50");
        entry.field("Payee");
        entry.field("Category");
        entry.add(Role.COMBO_BOX, "Payment method").value("Credit card");

        assertThat(List.of(
                        entry.button("Save"), entry.button("Add expense"), entry.button("OK"), page.button("Recount")))
                .allSatisfy(button -> assertThat(risksOf(button)).isEmpty());
        assertThat(risksOf(entry.button("Pay"))).isEqualTo("purchase");
    }

    @Test
    void should_not_take_every_card_for_a_payment_card() {
        page.field("Library card number");
        FakeControl next = page.button("Continue");
        assertThat(risksOf(next)).isEmpty();

        host.riskWords("[card]\nlibrary card");
        assertThat(risksOf(next)).isEqualTo("purchase");
    }
}
