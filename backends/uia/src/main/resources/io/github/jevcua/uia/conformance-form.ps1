# Shows the conformance form in WPF. It needs only the Windows PowerShell that comes with Windows.
# Each thing that happens to the form is added to the report file as a line of Java properties.
param([Parameter(Mandatory = $true)][string]$Report)

$ErrorActionPreference = 'Stop'
$wpf = 'PresentationFramework', 'PresentationCore', 'WindowsBase', 'System.Xaml', 'UIAutomationTypes', 'UIAutomationProvider'
Add-Type -AssemblyName $wpf

# WPF has no spin button, so a slider presents itself as one.
Add-Type -ReferencedAssemblies $wpf -TypeDefinition @'
using System.Windows.Automation.Peers;
using System.Windows.Controls;

public class SpinButton : Slider {
    protected override AutomationPeer OnCreateAutomationPeer() { return new Peer(this); }

    private class Peer : SliderAutomationPeer {
        public Peer(Slider owner) : base(owner) {}
        protected override AutomationControlType GetAutomationControlTypeCore() { return AutomationControlType.Spinner; }
    }
}
'@

$form = [Windows.Markup.XamlReader]::Parse(@'
<Window xmlns="http://schemas.microsoft.com/winfx/2006/xaml/presentation"
        Title="Conformance form" Width="420" SizeToContent="Height" WindowStartupLocation="CenterScreen">
  <StackPanel>
    <Menu><MenuItem Header="Tools"><MenuItem Name="mark" Header="Mark"/></MenuItem></Menu>
    <TextBox Name="name" AutomationProperties.Name="Name"/>
    <PasswordBox Name="password" AutomationProperties.Name="Password" Password="correct-horse-battery"/>
    <TextBox Name="notes" AutomationProperties.Name="Notes" AcceptsReturn="True" Height="80" Text="first line"/>
    <CheckBox Name="subscribe" Content="Subscribe"/>
    <RadioButton Content="Small" IsChecked="True"/>
    <RadioButton Name="large" Content="Large"/>
    <ComboBox Name="colour" AutomationProperties.Name="Colour"/>
    <Slider Name="volume" AutomationProperties.Name="Volume" Maximum="100"/>
    <Border Name="copies"/>
    <TabControl Name="tab">
      <TabItem Header="General"><TextBlock Text="General page"/></TabItem>
      <TabItem Header="Advanced"><TextBlock Text="Advanced page"/></TabItem>
    </TabControl>
    <ListBox Name="fruit" AutomationProperties.Name="Fruit" Height="130"/>
    <TextBlock Name="total" Text="Total 0"/>
    <UniformGrid Rows="1">
      <Button Name="count" Content="Count"/>
      <Button Name="keep" Content="Keep"/>
      <Button Name="relabel" Content="Relabel" AllowDrop="True"/>
      <Button Name="locked" Content="Locked" IsEnabled="False"/>
      <Button Name="ask" Content="Ask"/>
    </UniformGrid>
  </StackPanel>
</Window>
'@)

function Find-Control([string]$Name) { , $form.FindName($Name) }

function Write-Report([string]$Name, [string]$Value) {
    $escaped = -join ($Value.Replace("`r`n", "`n").ToCharArray() | ForEach-Object { '\u{0:x4}' -f [int]$_ })
    $bytes = [Text.Encoding]::ASCII.GetBytes("$Name=$escaped`n")
    # The file is shared, since it is being read meanwhile.
    $file = [IO.File]::Open($Report, 'Append', 'Write', 'ReadWrite')
    try { $file.Write($bytes, 0, $bytes.Length) } finally { $file.Dispose() }
}

$presses = @{}
function Add-Press([string]$Name) {
    $presses[$Name] = 1 + $presses[$Name]
    Write-Report $Name $presses[$Name]
}

$colour = Find-Control colour
'Red', 'Green', 'Blue' | ForEach-Object { [void]$colour.Items.Add([string]$_) }
$colour.SelectedIndex = 0
$fruit = Find-Control fruit
@('Apple', 'Banana', 'Cherry') + (4..200 | ForEach-Object { "Fruit $_" }) | ForEach-Object { [void]$fruit.Items.Add([string]$_) }

$copies = [SpinButton]::new()
$copies.Maximum = 99
[Windows.Automation.AutomationProperties]::SetName($copies, 'Copies')
(Find-Control copies).Child = $copies

$flag = [Windows.Controls.MenuItem]::new()
$flag.Name = 'flag'
$flag.Header = 'Flag'
$menu = [Windows.Controls.ContextMenu]::new()
[void]$menu.Items.Add($flag)
(Find-Control count).ContextMenu = $menu

'name', 'notes' | ForEach-Object { (Find-Control $_).Add_TextChanged({ Write-Report $this.Name $this.Text }) }
'subscribe', 'large' | ForEach-Object {
    (Find-Control $_).Add_Checked({ Write-Report $this.Name 'true' })
    (Find-Control $_).Add_Unchecked({ Write-Report $this.Name 'false' })
}
$colour.Add_SelectionChanged({ Write-Report colour $this.SelectedItem })
$fruit.Add_SelectionChanged({ Write-Report fruit $this.SelectedItem })
$copies.Add_ValueChanged({ Write-Report copies $this.Value })
$flag.Add_Click({ Add-Press flag })
'mark', 'keep', 'locked' | ForEach-Object { (Find-Control $_).Add_Click({ Add-Press $this.Name }) }
(Find-Control password).Add_PasswordChanged({ Write-Report password $this.Password })
(Find-Control volume).Add_ValueChanged({ Write-Report volume $this.Value })
(Find-Control tab).Add_SelectionChanged({ Write-Report tab $this.SelectedItem.Header })
(Find-Control relabel).Add_Click({ (Find-Control keep).Content = 'Discard' })
(Find-Control count).Add_Click({
    Add-Press count
    (Find-Control total).Text = 'Total ' + $presses['count']
})
'count', 'relabel' | ForEach-Object { (Find-Control $_).Add_MouseEnter({ Write-Report hovered $this.Content }) }
(Find-Control count).Add_PreviewMouseLeftButtonDown({
    Write-Report shift ([string][Windows.Input.Keyboard]::Modifiers.HasFlag([Windows.Input.ModifierKeys]::Shift)).ToLower()
})
(Find-Control count).Add_PreviewMouseMove({
    if ($_.LeftButton -eq 'Pressed' -and -not $this.IsPressed) { [void][Windows.DragDrop]::DoDragDrop($this, 'count', 'Copy') }
})
(Find-Control relabel).Add_Drop({ Add-Press dropped })
(Find-Control ask).Add_Click({
    $agree = [Windows.Controls.Button]::new()
    $agree.Content = 'Agree'
    $agree.Add_Click({
        Add-Press agreed
        [Windows.Window]::GetWindow($this).Close()
    })
    $dialog = [Windows.Window]@{
        Title = 'Question'; Owner = $form; Content = $agree; Width = 220; Height = 110
        ShowInTaskbar = $false; WindowStartupLocation = 'CenterOwner'
    }
    [void]$dialog.ShowDialog()
})

[void]$form.ShowDialog()
