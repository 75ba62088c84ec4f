import {
  BoldOutlined,
  FontSizeOutlined,
  ItalicOutlined,
  OrderedListOutlined,
  UnderlineOutlined,
  UnorderedListOutlined,
} from '@ant-design/icons';
import { EditorContent, useEditor, useEditorState, type Editor } from '@tiptap/react';
import StarterKit from '@tiptap/starter-kit';
import { Button, Form } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './rich-text-input.module.css';

/** Only what the server's sanitiser keeps. */
const EXTENSIONS = [
  StarterKit.configure({
    code: false,
    codeBlock: false,
    horizontalRule: false,
    trailingNode: false,
    heading: { levels: [2, 3, 4] },
    link: { openOnClick: false },
  }),
];

function Toolbar({ editor }: { editor: Editor }): ReactNode {
  const { t } = useTranslation();
  const focus = () => editor.chain().focus();
  const tools = [
    { name: 'bold', label: t('Bold'), icon: <BoldOutlined />, toggle: () => focus().toggleBold() },
    {
      name: 'italic',
      label: t('Italic'),
      icon: <ItalicOutlined />,
      toggle: () => focus().toggleItalic(),
    },
    {
      name: 'underline',
      label: t('Underline'),
      icon: <UnderlineOutlined />,
      toggle: () => focus().toggleUnderline(),
    },
    {
      name: 'heading',
      label: t('Heading'),
      icon: <FontSizeOutlined />,
      toggle: () => focus().toggleHeading({ level: 3 }),
    },
    {
      name: 'bulletList',
      label: t('Bulleted list'),
      icon: <UnorderedListOutlined />,
      toggle: () => focus().toggleBulletList(),
    },
    {
      name: 'orderedList',
      label: t('Numbered list'),
      icon: <OrderedListOutlined />,
      toggle: () => focus().toggleOrderedList(),
    },
  ];
  const active = useEditorState({
    editor,
    selector: () => tools.map(({ name }) => editor.isActive(name)),
  });

  return (
    <div className={styles.toolbar}>
      {tools.map(({ name, label, icon, toggle }, index) => (
        <Button
          key={name}
          color={active[index] ? 'primary' : 'default'}
          variant={active[index] ? 'filled' : 'text'}
          icon={icon}
          title={label}
          aria-label={label}
          aria-pressed={active[index]}
          onClick={() => toggle().run()}
        />
      ))}
    </div>
  );
}

interface Props {
  label: string;
  disabled?: boolean;
  id?: string;
  /** Read when the editor is made, and again when its section comes back from hiding. */
  value?: string | null;
  onChange?(html: string): void;
}

export function RichTextInput({
  label,
  disabled = false,
  id = '',
  value,
  onChange,
}: Props): ReactNode {
  const { status } = Form.Item.useStatus();
  const editor = useEditor({
    extensions: EXTENSIONS,
    content: value ?? '',
    editable: !disabled,
    editorProps: {
      // Left to the browser, Tab leaves the field. The editor would indent a list's item with it.
      handleDOMEvents: { keydown: (_view, { key }) => key === 'Tab' },
      attributes: {
        id,
        role: 'textbox',
        dir: 'auto',
        class: styles.text ?? '',
        'aria-label': label,
        'aria-multiline': 'true',
        'aria-disabled': String(disabled),
      },
    },
    onUpdate: (update) => onChange?.(update.editor.isEmpty ? '' : update.editor.getHTML()),
  });

  return (
    <div
      className={[styles.frame, status === 'error' && styles.invalid, disabled && styles.locked]
        .filter(Boolean)
        .join(' ')}
    >
      {/* Tiptap ends its editor while the section is hidden, whatever its types say. */}
      {!disabled && editor && <Toolbar editor={editor} />}
      <EditorContent editor={editor} />
    </div>
  );
}
