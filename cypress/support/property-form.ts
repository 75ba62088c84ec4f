import { photo } from './page';

export function fillRequiredFields(name, amount = '1850000') {
  cy.findByLabelText('Property Name').type(name);
  cy.findByLabelText('Property Amount (AED)').type(amount);
  cy.get('#description').type('Corner unit, vacant on transfer.');
}

export function pickFile(slot, file) {
  cy.get(`[role=group][aria-label="${slot}"] input[type=file]`).selectFile(file, { force: true });
}

export function pickAllImages() {
  for (const slot of ['Main Image', 'Floor Plan Image', 'Layout Image']) {
    photo('photo.jpg').then((file) => pickFile(slot, file));
  }
}
