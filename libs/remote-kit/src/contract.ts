import type { Credentials } from '@agent-panel/api-client';
import type { SessionProfile, SiteConfig } from '@agent-panel/validation/core';
import type { ComponentType, ReactNode } from 'react';

// The shell and each remote are built at different times against this file. Within a major
// version (contract-version.json) it only gains members, and each gain raises the minor version.

/** Said by the app that made a change, so that other apps reload what they show of it. */
export type HostEvent = 'listings.changed' | 'profile.changed' | 'leads.changed';

/**
 * The cache, and the address in it, under which the shell keeps the form that another app shared with this one.
 * It then opens `?section=inquiries&shared=1`, and whoever reads the form deletes the cache (since 1.5).
 */
export const SHARED_WITH_APP = '/share-target/';

/** Query parameters to change. `undefined` or an empty value removes one. */
export type ParamChanges = Record<string, string | number | undefined>;

export interface Navigation {
  /** The section's query string, without `section`. A view keeps its filters here, hidden or not. */
  params: Readonly<Record<string, string>>;
  /** Changes the given parameters and keeps the rest. With `replace`, Back skips the change. */
  setParams(changes: ParamChanges, options?: { replace?: boolean }): void;
  /** Whether the signed-in user's menu has this section. */
  hasSection(id: string): boolean;
  /** Opens a section with only the given parameters. */
  openSection(id: string, params?: ParamChanges): void;
  /** Opens another path of the site, such as `/signin`. */
  openPath(path: string): void;
}

/** The parts that one remote shows inside another, each with the props that it takes. */
export interface Slots {
  /** Step one of adding a property: standalone, or in which project. */
  'project-picker': {
    /** Called when the agent wants a property outside any project. */
    onStandalone(): void;
    /** Called with the project whose details the agent wants to see. */
    onView(projectId: number): void;
    /** Called with the project to add a property to. */
    onAdd(projectId: number): void;
  };
  /** A project's detail card. */
  'project-detail': { projectId: number; onAdd(): void };
  /** A project and its developer in brief, above a property's form. */
  'project-summary': { projectId: number };
  /** The form in which a developer sends a project, or an edit of one, for approval. */
  'project-form': {
    /** The project to edit. Left out for a new one. */
    projectId?: number;
    /** Called once the project is stored. */
    onSaved(): void;
    /** Called when the developer leaves without saving. */
    onCancel(): void;
  };
  /** The dialog in which an agent manages a public property's FAQs. It is open while it is rendered. */
  'property-faqs': { propertyId: number; propertyName: string; onClose(): void };
  /**
   * Panels under an agent's overview cards. Any number of remotes provide it at once,
   * and the shell shows them all. Each element at the provider's top level is a cell of one grid.
   */
  today: object;
  /**
   * What a remote finds for the text in the header's search, as `TodayPanel`s. Any
   * number of remotes provide it at once. Opening a section closes the search.
   */
  search: { query: string };
  /** The dialog that says where listings are advertised, and changes it. */
  'listing-portals': { listingIds: number[]; onClose(): void };
  /** The dialog with a listing's owner, documents, matching buyers and deals. */
  'listing-file': {
    listingId: number;
    /** `owner`, `buyers` or `report`: the part that it opens on. */
    firstPart?: string;
    /** Called with the lead to whom the agent wants to send the listing. Without it, there is no Send. */
    onSend?(inquiryId: number): void;
    onClose(): void;
  };
  /** The dialog that sends listings to a client as one link. */
  'listing-shortlist': {
    listingIds: number[];
    /** Left out, the dialog asks for the client. */
    inquiryId?: number;
    onClose(): void;
  };
  /** A listing in any state, as its public page would show it. */
  'listing-advert': { listingId: number; withPendingEdit: boolean };
  /** A lead's deals, with New Deal, which starts with the listing that they asked about (since 1.4). */
  'lead-deals': {
    inquiryId: number;
    askedAbout: { id: number; name: string } | null;
    /** The client's deals, from a caller that has them, so that they are not asked for again (since 1.5). */
    deals?: { id: number; listingName: string; price: number; kind: string; stage: string }[];
  };
  /** The button with which an admin invites people into a firm (since 1.4). */
  'firm-invite': { firmId: number };
  /** The documents of a lead's client (since 1.4). */
  'lead-documents': { inquiryId: number };
  /** Who a client is, with their ID and risk rating, for whoever keeps them (since 1.5). */
  'client-identity': { contactId: number };
}

export type SlotName = keyof Slots;

/** Everything live that a remote gets from the shell. A new object arrives when any of it changes. */
export interface Host {
  session: {
    /** Null on a public page with nobody signed in. */
    profile: SessionProfile | null;
    /**
     * The same object until its account signs out or gives way to another. A remote's store lasts
     * as long. While a sign-in is interrupted, views stay mounted out of sight and their calls wait.
     */
    credentials: Credentials;
  };
  /** What the server lets the signed-in account do (since 1.4). Empty on a public page. */
  grants: readonly string[];
  /** The firm that the account is in now, which its token may not know yet (since 1.4). */
  firmId: number | null;
  navigation: Navigation;
  /** The site's run-time settings. */
  config: SiteConfig;
  /** The language to show, as a BCP 47 tag. */
  language: string;
  events: {
    /** Tells every mounted app, the caller included. */
    emit(event: HostEvent): void;
    /** Returns the function that ends the subscription. */
    on(event: HostEvent, listener: () => void): () => void;
  };
  /**
   * Until the returned function is called, the shell asks before any navigation, reload or sign-out.
   * With `survivesHiding` it does not ask before showing another section, since this one
   * is then only hidden. Such a guard must be raised by an effect that hiding does not end.
   */
  guardLeave(options?: { survivesHiding?: boolean }): () => void;
  /** Whether a remote provides the slot, so that no button leads to nothing. */
  hasSlot(name: SlotName): boolean;
  /**
   * Shows whichever remote provides the slot, inside its own error boundary. `fallback` is shown
   * beside the failure if that remote is down, and alone if no remote provides the slot.
   */
  renderSlot<Name extends SlotName>(
    name: Name,
    props: Slots[Name],
    fallback?: ReactNode,
  ): ReactNode;
}

/** What the shell passes to a view or a slot. A section's `props` is empty; a page's are its path's parameters. */
export interface MountProps {
  host: Host;
  props: object;
}

/** The default export of a remote's one exposed module. */
export interface RemoteModule {
  /** By the id of the section or page in `remote.json`. */
  views: Record<string, ComponentType<MountProps>>;
  /** By slot name. */
  slots: Record<string, ComponentType<MountProps>>;
}
